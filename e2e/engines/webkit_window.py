#!/usr/bin/python3
"""A bare WebKitGTK window for WebKitWebDriver, run by the system's Python, which has PyGObject.

WebDriver cannot zoom a page, shrink a window to a phone's size or take a download, so the page
asks for the first two by `webkit.messageHandlers.window`. Downloads go to the folder named.

    webkit_window.py FOLDER motion|still
"""

import json
import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402 (the versions must be chosen first)

downloads = Path(sys.argv[1])
Gtk.Settings.get_default().props.gtk_enable_animations = sys.argv[2] == "motion"
context = WebKit2.WebContext.new_ephemeral()
context.set_automation_allowed(True)
view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
window = Gtk.Window(child=view, default_width=390, default_height=664)


def on_automation(_, session):
    about = WebKit2.ApplicationInfo()
    about.set_name("MiniBrowser")
    session.set_application_info(about)
    session.connect("create-web-view", lambda _: view)


def on_request(_, message):
    request = json.loads(message.get_js_value().to_json(0))
    view.set_zoom_level(request["zoom"])
    window.resize(*request["size"])


def on_download(_, download):
    download.connect(
        "decide-destination",
        lambda _, name: download.set_destination((downloads / name).as_uri()) or True,
    )


context.connect("automation-started", on_automation)
context.connect("download-started", on_download)
messages = view.get_user_content_manager()
messages.connect("script-message-received::window", on_request)
messages.register_script_message_handler("window")
view.connect("close", Gtk.main_quit)
window.show_all()
Gtk.main()
