FROM python:3.13-slim AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/samedeal \
    && /opt/samedeal/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home --home-dir /data samedeal \
    && install -d -o samedeal -g samedeal /data
COPY --from=build /opt/samedeal /opt/samedeal
ENV PATH=/opt/samedeal/bin:$PATH \
    SAMEDEAL_DATABASE=/data/samedeal.db
USER 10001
WORKDIR /data
VOLUME /data
# No shell in between, so that the bot itself gets the SIGTERM of `docker stop`.
ENTRYPOINT ["samedeal"]
CMD ["run"]
