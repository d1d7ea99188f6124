/* Each step is a shell command, whose output is the result. */
#include "commands.h"
#include "script.h"

static void
play (const GArray *steps)
{
  for (const Step *step = (Step *) steps->data; step < (Step *) steps->data + steps->len; step++)
    {
      g_autofree char *path = step_path (step, "out");

      /* A PDF holds the time at which it was made, so "pages" compares how it looks. */
      g_autofree char *command = g_strdup_printf (
          "pages () { cat > p.pdf; pdftoppm -r 50 p.pdf; }; (%s; echo \"exit $?\") > '%s' 2>&1", step->text,
          path);
      g_autoptr (GChecksum) result = g_checksum_new (G_CHECKSUM_MD5);
      g_autofree char *output = NULL;
      gsize length = 0;

      g_free (run_command (command, 0));
      g_assert_true (g_file_get_contents (path, &output, &length, NULL));
      g_checksum_update (result, (guchar *) output, (gssize) length);
      step_judge (step, result);
    }
}

int
main (int argc, char **argv)
{
  return run_script (argc, argv, play);
}
