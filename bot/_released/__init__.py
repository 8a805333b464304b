"""Names that a release offered and that have since moved or changed shape. Our own code uses none of them."""

import pkgutil
import sys
import warnings
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from bot._released.names import MEMBERS, MODULES, NAMES


def _home(module: str, name: str) -> tuple[ModuleType, str]:
    """The module that serves an old name, and what it is called there."""
    if name in NAMES.get(module, ()):
        new_module, new_name = NAMES[module][name].split(":")
        return import_module(new_module), new_name
    if module in MODULES and name != "__path__":
        return import_module(MODULES[module]), name
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


def _look_up(module: str, name: str) -> Any:
    if name == "__all__":  # for `import *`
        present = vars(import_module(MODULES.get(module, module)))
        return [*NAMES.get(module, ()), *(each for each in present if not each.startswith("_"))]
    found = getattr(*_home(module, name))
    if not name.startswith("__"):  # tools read `__file__` and the like from every loaded module
        _warn(f"{module}.{name}")
    return found


def _warn(name: str) -> None:
    warnings.warn(f"{name} is an old name, kept for older programs.", DeprecationWarning, stacklevel=4)


class _Moved(ModuleType):
    def __getattr__(self, name: str) -> Any:
        return _look_up(self.__name__, name)

    def __setattr__(self, name: str, value: Any) -> None:
        """A program that sets a limit, say, means the one that is in use."""
        if name.startswith("__"):
            super().__setattr__(name, value)
        else:
            setattr(*_home(self.__name__, name), value)

    def __delattr__(self, name: str) -> None:
        delattr(*_home(self.__name__, name))


class _Member:
    """A method or property that a class has lost. Its stand-in is imported at first use."""

    def __init__(self, name: str, target: str) -> None:
        self._name, self._target = name, target

    def __get__(self, instance: object, owner: type) -> Any:
        _warn(f"{owner.__name__}.{self._name}")
        return pkgutil.resolve_name(self._target).__get__(instance, owner)


class _Amending(SourceFileLoader):
    """Loads a module that is still there, and gives it back what it has lost."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_look_up, module.__name__)
        for path, target in MEMBERS.get(module.__name__, {}).items():
            kind, name = path.split(".")
            setattr(getattr(module, kind), name, _Member(name, target))


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in MODULES and name not in NAMES and name not in MEMBERS:
            return None
        if (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _Amending(name, spec.origin)
            return spec
        return ModuleSpec(name, self)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Moved(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


def install() -> None:
    sys.meta_path.insert(0, _Finder())
