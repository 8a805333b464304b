"""The optional browser table. Like the chat, it only asks the club and shows the answer."""
