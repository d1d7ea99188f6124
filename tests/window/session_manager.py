"""Stands in for GNOME's session manager on the test's own bus, and prints what it is asked."""

from gi.repository import Gio, GLib

NAME = "org.gnome.SessionManager"
INTERFACE = Gio.DBusNodeInfo.new_for_xml(f"""<node><interface name="{NAME}">
  <method name="Inhibit"><arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/><arg type="u" direction="out"/>
  </method>
  <method name="Uninhibit"><arg type="u"/></method>
</interface></node>""").interfaces[0]
COOKIE = 7


def on_call(bus, sender, path, interface, method, arguments, invocation):
    print(method, *(arguments.unpack()[2:] if method == "Inhibit" else arguments.unpack()), flush=True)
    invocation.return_value(GLib.Variant("(u)", (COOKIE,)) if method == "Inhibit" else None)


session = Gio.bus_get_sync(Gio.BusType.SESSION)
session.register_object("/org/gnome/SessionManager", INTERFACE, on_call)
Gio.bus_own_name_on_connection(session, NAME, 0, lambda *_: print("Ready", flush=True))
GLib.MainLoop().run()
