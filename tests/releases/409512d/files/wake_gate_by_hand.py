"""A wake gate that holds back group chats and the user's own taps."""


def matters(news):
    data = news["data"]
    return news["kind"] == "notification" and not (data["app"] == "messaging" and data["subject"])
