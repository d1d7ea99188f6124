/* Each step uses the real window with a real pointer and keys. The result is the screen, and its transcript.
 *
 * A step is commands joined by " ; ", each a verb of the table below and its argument. A place is the name of
 * a widget, and perhaps "@x,y" within it. A step that ends in "…" takes a while to come to rest. */
#include "decant-work.h"
#include "screen.h"
#include "script.h"
#include "window.h"

#define ATTEMPTS 3
#define PATIENCE (60 * G_TIME_SPAN_SECOND)
#define SHORT_REST (G_TIME_SPAN_SECOND / 2)
#define LONG_REST (3 * G_TIME_SPAN_SECOND)
#define AWAY "mousemove 1399 899"

static DecantWindow *window;

static void
catch_up (void)
{
  gdk_display_sync (gdk_display_get_default ());
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  decant_work_drain ();
  decant_toast_dismiss (window->toast); /* which would go with a timer */
  focus_top_window ();
  wait_for_frame (top_window ());
}

static void
on_exited (GObject *process, GAsyncResult *result, gpointer has_exited)
{
  g_assert_true (g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, NULL));
  *(gboolean *) has_exited = TRUE;
}

/* Takes @command. */
static void
xdotool (char *command)
{
  g_autofree char *line = g_strconcat ("exec xdotool ", command, NULL);
  g_autoptr (GSubprocess) process = g_subprocess_new (0, NULL, "sh", "-c", line, NULL);
  gboolean has_exited = FALSE;

  g_subprocess_wait_check_async (process, NULL, on_exited, &has_exited);
  while (!has_exited)
    g_main_context_iteration (NULL, TRUE);
  g_free (command);
  catch_up ();
}

static void
point (const char *place)
{
  g_auto (GStrv) parts = g_strsplit (place, "@", 2);
  graphene_rect_t bounds = locate (find_named (parts[0]));
  char *comma = NULL;
  double x = parts[1] != NULL ? g_ascii_strtod (parts[1], &comma) : bounds.size.width / 2;
  double y = comma != NULL ? g_ascii_strtod (comma + 1, NULL) : bounds.size.height / 2;

  xdotool (g_strdup_printf ("mousemove %.0f %.0f", bounds.origin.x + x, bounds.origin.y + y));
}

static void
use_mouse (const char *command)
{
  xdotool (g_strdup (command));
}

static void
click (const char *place)
{
  point (place);
  use_mouse ("click 1");
  use_mouse (AWAY);
}

static void
press_keys (const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (GStrv key = each; *key != NULL; key++)
    xdotool (g_strconcat ("key --delay 0 ", *key, NULL));
}

/* A letter at a time, as what the window lays out for half a word can decide how it scrolls. */
static void
type (const char *text)
{
  for (; *text != '\0'; text++)
    xdotool (g_strdup_printf ("type --delay 0 -- '%c'", *text));
}

static void
activate (const char *action)
{
  act (window, action);
}

static void
resize (const char *size)
{
  char *space = NULL;
  int width = (int) strtol (size, &space, 10);

  gtk_window_set_default_size (GTK_WINDOW (window), width, (int) strtol (space, NULL, 10));
}

static void
darken (const char *unused)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_FORCE_DARK);
}

/* The keys of a puzzle, with spaces for line ends. */
static void
enter_puzzle (const char *keys)
{
  g_autofree char *text = g_strdelimit (g_strconcat ("[A] ", keys, NULL), " ", '\n');
  g_autoptr (DecantWorksheet) worksheet = decant_worksheet_parse (text, NULL);
  g_autoptr (DecantSpec) spec = decant_spec_copy (decant_worksheet_get (worksheet, 0));

  decant_spec_set (spec, DECANT_KEY_TITLE, NULL);

  /* The focus leaves a page only if the search lasts long enough for a frame. */
  gtk_window_set_focus (GTK_WINDOW (window), NULL);
  decant_window_start (window, spec, TRUE);
}

static void
open_data (const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "data", name, NULL));

  decant_window_open (window, file, NULL);
}

static void
obey (const char *command)
{
  static const struct
  {
    const char *verb;
    void (*run) (const char *argument);
  } verbs[] = { { "puzzle ", enter_puzzle }, { "open ", open_data },  { "click ", click },
                { "point ", point },         { "mouse ", use_mouse }, { "keys ", press_keys },
                { "type ", type },           { "act ", activate },    { "size ", resize },
                { "dark", darken } };
  guint row = 0;

  while (!g_str_has_prefix (command, verbs[row].verb))
    g_assert_cmpuint (++row, <, G_N_ELEMENTS (verbs));
  verbs[row].run (command + strlen (verbs[row].verb));
  catch_up ();
}

/* Returns the digest, and saves the result if given a step to save it for. */
static GChecksum *
look (const Step *saved)
{
  GChecksum *result = g_checksum_new (G_CHECKSUM_MD5);
  cairo_surface_t *picture = NULL;
  g_autofree char *transcript = NULL;

  expose (GTK_WINDOW (window));
  expose (top_window ());
  catch_up ();
  wait_for_frame (window);
  picture = photograph ();
  transcript = transcribe ();
  g_checksum_update (result, cairo_image_surface_get_data (picture),
                     (gssize) cairo_image_surface_get_stride (picture)
                         * cairo_image_surface_get_height (picture));
  g_checksum_update (result, (guchar *) transcript, -1);
  if (saved != NULL)
    {
      g_autofree char *picture_path = step_path (saved, "png");
      g_autofree char *transcript_path = step_path (saved, "txt");

      cairo_surface_write_to_png (picture, picture_path);
      g_file_set_contents (transcript_path, transcript, -1, NULL);
    }
  cairo_surface_destroy (picture);
  return result;
}

/* Returns the approved result once it comes, or else what the screen has rested on for so long. */
static GChecksum *
wait_for_rest (const Step *step, GTimeSpan rest)
{
  GChecksum *result = look (NULL);
  gint64 changed = g_get_monotonic_time ();
  gint64 deadline = changed + PATIENCE;

  while ((is_approving () || !step_matches (step, result))
         && g_get_monotonic_time () < MIN (changed + rest, deadline))
    {
      g_autoptr (GChecksum) before = result;

      result = look (NULL);
      if (!g_str_equal (g_checksum_get_string (before), g_checksum_get_string (result)))
        changed = g_get_monotonic_time ();
    }
  return result;
}

static gboolean
take_step (const Step *step, gboolean is_final)
{
  g_autofree char *text = g_strdup (step->text);
  char *ellipsis = g_str_has_suffix (text, " …") ? strrchr (text, ' ') : NULL;
  g_autoptr (GChecksum) result = NULL;
  g_auto (GStrv) commands = NULL;

  if (ellipsis != NULL)
    *ellipsis = '\0';
  commands = g_strsplit (text, " ; ", -1);
  for (GStrv command = commands; *command != NULL; command++)
    obey (*command);
  result = wait_for_rest (step, is_approving () && ellipsis == NULL ? SHORT_REST : LONG_REST);
  if (is_approving () || !step_matches (step, result))
    g_checksum_free (look (step));
  if (is_final)
    step_judge (step, result);
  return step_matches (step, result);
}

static gboolean
try_scene (const GArray *steps, gboolean is_final)
{
  GtkApplication *application = start_application ();
  gboolean is_approved = TRUE;

  /* Whatever would change with time alone is off. GTK 4.8 crashes if told so again after a window closes. */
  if (window == NULL)
    g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink", FALSE,
                  "gtk-overlay-scrolling", FALSE, "gtk-double-click-time", G_MAXINT, NULL);
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_FORCE_LIGHT);
  window = decant_window_new (application);
  resize ("1366 768");
  enter_puzzle ("capacities=8,5,3 goal=4");
  gtk_window_present (GTK_WINDOW (window));
  use_mouse (AWAY);

  for (guint i = 0; is_approved && i < steps->len; i++)
    is_approved = take_step (&g_array_index (steps, Step, i), is_final);

  /* An open popover would keep the pointer. */
  use_mouse (AWAY " click 1");
  g_signal_emit_by_name (window->filing, "closed");
  decant_work_drain ();
  return is_approved;
}

/* GTK scrolls by what it happened to lay out between two keys, so a scene that differs is tried again. */
static void
play (const GArray *steps)
{
  for (guint attempt = 1; !try_scene (steps, is_approving () || attempt == ATTEMPTS);)
    g_test_message ("Attempt %u differed", attempt++);
}

int
main (int argc, char **argv)
{
  return run_script (argc, argv, play);
}
