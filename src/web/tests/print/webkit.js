// Run by gjs, as WebKit's driver cannot print. Prints each file that is named on A4, to the same name with ".pdf" added.

import GLib from "gi://GLib";
import Gtk from "gi://Gtk?version=3.0";
import WebKit from "gi://WebKit2?version=4.1";
import { programArgs } from "system";

Gtk.init(null);
const view = new WebKit.WebView();
const offscreen = new Gtk.OffscreenWindow({ child: view });
offscreen.show_all();

const pageSetup = new Gtk.PageSetup();
pageSetup.set_paper_size_and_default_margins(Gtk.PaperSize.new("iso_a4"));

for (const file of programArgs) {
  const address = GLib.filename_to_uri(file, null);
  await new Promise((resolve) => {
    const listener = view.connect("load-changed", (_, event) => {
      if (event !== WebKit.LoadEvent.FINISHED) return;
      view.disconnect(listener);
      resolve();
    });
    view.load_uri(address);
  });
  const settings = new Gtk.PrintSettings();
  settings.set_printer("Print to File");
  settings.set("output-uri", `${address}.pdf`);
  const printing = new WebKit.PrintOperation({
    web_view: view,
    page_setup: pageSetup,
    print_settings: settings,
  });
  await new Promise((resolve, reject) => {
    printing.connect("failed", (_, error) => reject(error));
    printing.connect("finished", resolve);
    printing.print();
  });
}
