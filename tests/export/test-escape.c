/* People's text, made safe to write. */
#include "decant-escape.h"

static void
test_controls (void)
{
  g_autofree char *safe = decant_escape_controls ("a\033[2J\r\xc2\x9b泊\n\t\xff");

  g_assert_cmpstr (safe, ==, "a [2J  泊\n\t\uFFFD");
}

static void
test_json (void)
{
  g_autofree char *safe = decant_escape_json ("{\"title\":\"\037\\n泊\xff\"}");

  g_assert_cmpstr (safe, ==, "{\"title\":\"\\u001f\\n泊\uFFFD\"}");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/escape/controls", test_controls);
  g_test_add_func ("/escape/json", test_json);
  return g_test_run ();
}
