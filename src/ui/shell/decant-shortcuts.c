#include "decant-shortcuts.h"

#include <glib/gi18n.h>

/* A row without keys begins a group. One without an action belongs to a widget, and one without a title is
 * listed by another. */
static const struct
{
  const char *title;
  const char *keys[3];
  const char *action;
} shortcuts[] = {
  { N_ ("Puzzle") },
  { N_ ("Solve"), { "<Control>Return", "<Control>KP_Enter" }, "win.solve" },
  { N_ ("Stop"), { "<Control>period" }, "win.stop" },
  { N_ ("Undo"), { "<Control>z" }, "win.undo" },
  { N_ ("Redo"), { "<Control><Shift>z", "<Control>y" }, "win.redo" },
  { N_ ("Copy the puzzle"), { "<Control><Shift>c" }, "win.copy-puzzle" },
  { N_ ("Paste a puzzle"), { "<Control><Shift>v" }, "win.paste-puzzle" },
  { N_ ("Make up puzzles"), { "<Control>n" }, "win.generate" },
  { N_ ("Check or mark work"), { "<Control>k" }, "win.check" },
  { N_ ("Files") },
  { N_ ("Open"), { "<Control>o" }, "win.open" },
  { N_ ("Save"), { "<Control>s" }, "win.save" },
  { N_ ("Save as"), { "<Control><Shift>s" }, "win.save-as" },
  { N_ ("Export"), { "<Control>e" }, "win.export" },
  { N_ ("Print"), { "<Control>p" }, "win.print" },
  { N_ ("Window") },
  { N_ ("Turn to a page"), { "<Alt>1...5" } },
  { N_ ("Find a node, state or pattern"), { "<Control>f" } },
  { N_ ("Next match"), { "<Control>g" } },
  { N_ ("Previous match"), { "<Control><Shift>g" } },
  { N_ ("Back to the solution"), { "<Alt>Home" }, "win.show-solution" },
  { N_ ("Show the puzzle"), { "F9" }, "win.show-puzzle" },
  { N_ ("Show the answer"), { "<Shift>F9" }, "win.show-answer" },
  { N_ ("Keyboard shortcuts"), { "<Control>question" }, "win.shortcuts" },
  { N_ ("Close the window"), { "<Control>w" }, "window.close" },
  { N_ ("Quit"), { "<Control>q" }, "app.quit" },
  { N_ ("Diagram") },
  { N_ ("Move along the tree"), { "Left Right Up Down" } },
  { N_ ("Ten moves up or down"), { "Page_Up Page_Down" } },
  { N_ ("To the start or the goal"), { "Home End" } },
  { N_ ("Overview") },
  { N_ ("Zoom in or out"), { "plus minus" } },
  { N_ ("Fit the whole tree"), { "0" } },
  { N_ ("Zoom to the selected node"), { "Return" } },
  { N_ ("Tree") },
  { N_ ("Collapse or expand"), { "Left Right" } },
  { N_ ("Expand everything below"), { "asterisk" } },
  { N_ ("Timeline") },
  { N_ ("One move back or forward"), { "<Alt>Left <Alt>Right" } },
  { N_ ("One node back or forward"), { "<Alt>Up <Alt>Down" } },
  { N_ ("Present") },
  { N_ ("Fill the screen with the search"), { "F5" }, "win.present" },
  { N_ ("One move back or forward"), { "Page_Up Page_Down" } },
  { N_ ("One node back or forward"), { "Up Down" } },
  { N_ ("To the start or the end"), { "Home End" } },
  { N_ ("Leave"), { "Escape" } },
  { N_ ("Play") },
  { N_ ("Start or leave a game"), { "F7" }, "win.play" },
  { N_ ("Pick up a jug, or pour into it"), { "1...9" } },
  { N_ ("The tap"), { "t" } },
  { N_ ("The drain"), { "d" } },
  { N_ ("Hint"), { "h" } },
  { N_ ("Restart"), { "r" } },
  { NULL, { "<Alt>1" }, "win.page::diagram" },
  { NULL, { "<Alt>2" }, "win.page::tree" },
  { NULL, { "<Alt>3" }, "win.page::order" },
  { NULL, { "<Alt>4" }, "win.page::compare" },
  { NULL, { "<Alt>5" }, "win.page::amounts" },
  { NULL, { "<Alt>Up" }, "win.step(0)" },
  { NULL, { "<Alt>Left" }, "win.step(1)" },
  { NULL, { "<Alt>Right" }, "win.step(2)" },
  { NULL, { "<Alt>Down" }, "win.step(3)" },
};

void
decant_shortcuts_install (GtkApplication *application)
{
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].action != NULL)
      gtk_application_set_accels_for_action (application, shortcuts[i].action, shortcuts[i].keys);
}

/* GTK 4.8 can build this window only from XML. */
void
decant_shortcuts_show (GtkWindow *parent)
{
  g_autoptr (GString) xml =
      g_string_new ("<interface><object class='GtkShortcutsWindow' id='window'><child><object "
                    "class='GtkShortcutsSection'><property name='max-height'>13</property>");
  g_autoptr (GtkBuilder) builder = NULL;
  GObject *window = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts) && shortcuts[i].title != NULL; i++)
    {
      g_autofree char *row = g_markup_printf_escaped (
          shortcuts[i].keys[0] == NULL
              ? "<child><object class='GtkShortcutsGroup'><property name='title'>%s</property>"
              : "<child><object class='GtkShortcutsShortcut'><property name='title'>%s</property><property "
                "name='accelerator'>%s</property></object></child>",
          _ (shortcuts[i].title), shortcuts[i].keys[0]);

      g_string_append_printf (xml, "%s%s", i > 0 && shortcuts[i].keys[0] == NULL ? "</object></child>" : "",
                              row);
    }
  builder = gtk_builder_new_from_string (
      g_string_append (xml, "</object></child></object></child></object></interface>")->str, -1);
  window = gtk_builder_get_object (builder, "window");
  g_object_set (window, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  gtk_window_present (GTK_WINDOW (window));
}
