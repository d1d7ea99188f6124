#include "commands.h"

#include <json-glib/json-glib.h>

char *
run_command (const char *command, int expected_status)
{
  g_autofree char *folder = make_folder ();
  const char *argv[] = { "/bin/sh", "-c", command, NULL };
  g_autofree char *errors = NULL;
  char *output = NULL;
  int status = 0;

  g_assert_true (g_spawn_sync (folder, (char **) argv, NULL, G_SPAWN_STDIN_FROM_DEV_NULL, NULL, NULL, &output,
                               &errors, &status, NULL));
  if (!WIFEXITED (status) || WEXITSTATUS (status) != expected_status)
    g_error ("%s\nended with %d:\n%s%s", command, WEXITSTATUS (status), output, errors);
  return output;
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autofree char *output = run_command (test->command, test->status);

  for (guint i = 0; i < G_N_ELEMENTS (test->parts) && test->parts[i] != NULL; i++)
    if (g_regex_match_simple ("^[0-9]+\n$", test->parts[i], 0, 0))
      g_assert_cmpstr (output, ==, test->parts[i]);
    else
      assert_contains (output, test->parts[i]);
}

void
assert_json (const char *command, int status, const char *const (*expectations)[2])
{
  g_autofree char *output = run_command (command, status);
  g_autoptr (JsonNode) root = json_from_string (output, NULL);

  g_assert_nonnull (root);
  g_assert_cmpstr (strchr (output, '\n'), ==, "\n");
  for (; (*expectations)[0] != NULL; expectations++)
    {
      g_autoptr (JsonNode) matches = json_path_query ((*expectations)[0], root, NULL);
      g_autofree char *text = json_to_string (matches, FALSE);

      g_assert_cmpstr (text, ==, (*expectations)[1]);
    }
}

void
add_cases (const char *suite, const Case *cases, gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      g_autofree char *path = g_strconcat ("/", suite, "/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
}
