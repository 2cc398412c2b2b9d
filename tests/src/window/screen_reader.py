"""Reads and operates the one application on the AT-SPI bus, with the library that Orca uses.

Commands: on, nodes, click NAME, focus NAME, set NAME NUMBER.
"""

import json
import sys
from collections.abc import Iterator

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib


def announce_screen_reader() -> None:
    setting = GLib.Variant("(ssv)", ("org.a11y.Status", "ScreenReaderEnabled", GLib.Variant("b", True)))
    Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set",
        setting, None, Gio.DBusCallFlags.NONE, -1,
    )


def descendants(node: Atspi.Accessible) -> Iterator[Atspi.Accessible]:
    for index in range(node.get_child_count()):
        child = node.get_child_at_index(index)
        yield child
        yield from descendants(child)


def describe(node: Atspi.Accessible) -> dict[str, object]:
    return {
        "role": Atspi.role_get_name(node.get_role()),
        "name": node.get_name(),
        "description": node.get_description(),
        "states": [state.value_nick for state in node.get_state_set().get_states()],
        "is_clickable": "Action" in node.get_interfaces(),
    }


def control(name: str) -> Atspi.Accessible:
    return next(
        node
        for node in descendants(Atspi.get_desktop(0))
        if node.get_name() == name and node.get_state_set().contains(Atspi.StateType.FOCUSABLE)
    )


def main(arguments: list[str]) -> None:
    match arguments:
        case ["on"]:
            announce_screen_reader()
        case ["nodes"]:
            print(json.dumps([describe(node) for node in descendants(Atspi.get_desktop(0))]))
        case ["click", name]:
            control(name).do_action(0)
        case ["focus", name]:
            control(name).grab_focus()
        case ["set", name, number]:
            control(name).set_current_value(float(number))
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main(sys.argv[1:])
