"""Stands in for the keyboard functions of Python on Windows. Enter is always pressed."""


def getch() -> bytes:
    return b"\r"


def getwch() -> str:
    return "\r"


def kbhit() -> bool:
    return True


getche = getch
