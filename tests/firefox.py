"""Solve and play in Firefox, printing what is seen: firefox.py PROGRAM ADDRESS FOLDER"""

import socket
import sys

from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

program, address, folder = sys.argv[1:]
with socket.create_server(("127.0.0.1", 0)) as free:
    port = free.getsockname()[1]
firefox = Marionette(bin=program, headless=True, port=port, gecko_log=f"{folder}/firefox.log")
sys.stdout.reconfigure(encoding="utf-8")


def the(selector):
    return firefox.find_element("css selector", selector)


try:
    firefox.start_session()
    firefox.timeout.implicit = 30
    firefox.navigate(address)
    the(".examples button")
    the("#start").send_keys("cold")
    the("#end").send_keys("warm", Keys.ENTER)
    print(the("#result h2").text)
    the("#result a[href*=play]").click()
    the("#board li")
    the("#rung").send_keys("card", Keys.ENTER)
    print(the("#play-status.wrong").text)
    the("#rung").clear()
    the("#rung").send_keys("cord", Keys.ENTER)
    the("#hint").click()
    print(the("#play-status").text)
    firefox.refresh()
    the("#board li")
    rows = firefox.find_elements("css selector", "#board li")
    print(*(row.get_attribute("data-word") for row in rows))
    the("#rung").send_keys("card", Keys.ENTER, "ward", Keys.ENTER)
    print(the("#ending h2").text)
finally:
    firefox.cleanup()
