#include <glib/gi18n.h>
#include <stdio.h>

#include "decant-commands.h"
#include "decant-config.h"
#include "decant-draft.h"
#include "decant-error.h"
#include "decant-escape.h"
#include "decant-file.h"
#include "decant-inputs.h"
#include "decant-locale.h"
#include "decant-parse.h"
#include "decant-terminal.h"

static gboolean
run_into (const DecantArguments *arguments, GOutputStream *stream, DecantJob *job, DecantExit *status,
          GError **error)
{
  if (arguments->wants_version)
    return g_output_stream_printf (stream, NULL, NULL, error, "decant-cli %s\n", DECANT_VERSION);
  if (arguments->requirements.n_puzzles > 0)
    return decant_command_generate (arguments, stream, job, error);
  return decant_command_answer (arguments, stream, job, status, error);
}

static gboolean
run (const DecantArguments *arguments, DecantJob *job, DecantExit *status, GError **error)
{
  g_autoptr (GOutputStream) standard_output = decant_standard_output ();
  g_autoptr (DecantDraft) draft = NULL;
  g_autoptr (GFile) file = NULL;
  g_autofree char *name = NULL;

  if (arguments->output == NULL || g_str_equal (arguments->output, "-"))
    return run_into (arguments, standard_output, job, status, error);

  name = g_filename_display_name (arguments->output);
  file = g_vfs_get_file_for_path (g_vfs_get_local (), arguments->output);
  if (decant_inputs_include (arguments, file))
    return decant_refuse (error, _ ("“%s” is also the input; name another file with --output"), name);
  draft = decant_draft_new (file, error);
  if (draft != NULL && !run_into (arguments, decant_draft_stream (draft), job, status, error))
    return FALSE;
  return (draft != NULL && decant_draft_commit (draft, error))
         || decant_blame (error, _ ("Cannot write “%s”"), name);
}

int
main (int argc, char **argv)
{
  static DecantJob job;
  g_auto (DecantArguments) arguments = { 0 };
  g_autoptr (GError) error = NULL;
  DecantExit status = DECANT_EXIT_SOLVED;
  g_autofree char *message = NULL;
  gboolean is_done = FALSE;

  decant_locale_init ();
  decant_terminal_watch (&job);
  is_done =
      decant_arguments_parse (&arguments, argc, argv, &error) && run (&arguments, &job, &status, &error);
  decant_terminal_hide_progress (TRUE);
  if (is_done)
    return (int) status;

  message = decant_escape_controls (error->message);
  (void) fprintf (stderr, "decant-cli: %s\n", message);
  if (g_error_matches (error, DECANT_ERROR, DECANT_ERROR_TOO_LARGE))
    (void) fprintf (stderr, "%s\n", _ ("Give that depth with --depth."));
  return g_error_matches (error, DECANT_ERROR, DECANT_ERROR_LIMIT) ? DECANT_EXIT_LIMIT : DECANT_EXIT_FAILED;
}
