"""Gives C.UTF-8 to a program that asks for a locale that is not installed.

Python imports a module of this name as it starts.
"""

import locale as library
from typing import Any

installed_locale = library.setlocale


def any_locale(category: int, locale: Any = None) -> str:
    try:
        return installed_locale(category, locale)
    except library.Error:
        return installed_locale(category, "C.UTF-8")


library.setlocale = any_locale
