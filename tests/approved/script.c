#include "script.h"

#define DIGEST_LENGTH 8

static void (*play_scene) (const GArray *steps);

gboolean
is_approving (void)
{
  return g_getenv ("DECANT_APPROVE") != NULL;
}

gboolean
step_matches (const Step *step, GChecksum *result)
{
  return strncmp (step->digest, g_checksum_get_string (result), DIGEST_LENGTH) == 0;
}

void
step_judge (const Step *step, GChecksum *result)
{
  if (step_matches (step, result))
    return;
  if (!is_approving ())
    g_error ("The result of “%s” is not the approved one; see %s.*", step->text, step->stem);
  g_test_message ("Changed: %s", step->stem);
  memcpy (step->digest, g_checksum_get_string (result), DIGEST_LENGTH);
}

char *
step_path (const Step *step, const char *extension)
{
  return g_strconcat (step->stem, ".", extension, NULL);
}

static void
clear_step (gpointer step)
{
  g_free (((Step *) step)->stem);
}

static void
test_scene (gconstpointer steps)
{
  play_scene (steps);
}

static void
add_scenes (GStrv lines, const char *folder)
{
  GArray *steps = NULL;
  const char *scene = NULL;

  for (GStrv line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, "# "))
      {
        g_autofree char *path = g_strconcat ("/", *line + 2, NULL);

        scene = *line + 2;
        steps = g_array_new (FALSE, FALSE, sizeof (Step));
        g_array_set_clear_func (steps, clear_step);
        g_test_add_data_func_full (path, steps, test_scene, (GDestroyNotify) g_array_unref);
      }
    else if (steps != NULL && strlen (*line) > DIGEST_LENGTH)
      {
        Step step = { *line + DIGEST_LENGTH + 1, *line,
                      g_strdup_printf ("%s/%s-%02u", folder, scene, steps->len + 1) };

        g_array_append_val (steps, step);
      }
}

int
run_script (int argc, char **argv, void (*play) (const GArray *steps))
{
  g_autofree char *folder = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  int status = 0;

  g_test_init (&argc, &argv, NULL);
  g_assert_true (argc == 2 && g_file_get_contents (argv[1], &text, NULL, NULL));
  folder = g_test_build_filename (G_TEST_BUILT, "results", NULL);
  g_mkdir_with_parents (folder, 0755);
  lines = g_strsplit (text, "\n", -1);
  play_scene = play;
  add_scenes (lines, folder);
  status = g_test_run ();
  if (is_approving ())
    {
      g_autofree char *approved = g_strjoinv ("\n", lines);

      g_assert_true (g_file_set_contents (argv[1], approved, -1, NULL));
    }
  return status;
}
