/* --generate: a worksheet, a sheet to print, or its key. */
#include <glib/gi18n.h>

#include "decant-commands.h"
#include "decant-error.h"
#include "decant-sheet-pdf.h"
#include "decant-terminal.h"
#include "decant-worksheet.h"

static gboolean
write_worksheet (GOutputStream *stream, const DecantSheet *sheet, GError **error)
{
  const DecantRequirements *requirements = &sheet->requirements;
  g_autoptr (DecantWorksheet) worksheet = decant_worksheet_new ();
  g_autofree char *variety = decant_sheet_describe (sheet);
  g_autofree char *text = NULL;

  for (guint i = 0; i < requirements->n_puzzles; i++)
    {
      g_autoptr (DecantSpec) spec = decant_spec_new_for (&sheet->puzzles[i], &(DecantOptions){ 0 });

      decant_worksheet_add (worksheet, spec);
    }
  text = decant_worksheet_to_text (worksheet);
  return g_output_stream_printf (stream, NULL, NULL, error,
                                 "# decant-cli --generate %u --jugs %u --fewest %u%s%s --seed %u\n# %s\n\n%s",
                                 requirements->n_puzzles, requirements->n_jugs, requirements->fewest_moves,
                                 requirements->is_unique ? " --unique" : "",
                                 requirements->has_tap ? " --tap" : "", requirements->seed, variety, text);
}

gboolean
decant_command_generate (const DecantArguments *arguments, GOutputStream *stream, DecantJob *job,
                         GError **error)
{
  const DecantFormat *named = arguments->output != NULL ? decant_format_for_file (arguments->output) : NULL;
  gboolean is_pdf = named == decant_format_parse ("pdf", NULL);
  g_autoptr (DecantSheet) sheet = NULL;
  g_autofree char *variety = NULL;

  if (!decant_arguments_check (arguments, decant_formats[0], error))
    return FALSE;
  if (named != NULL && named != decant_formats[0] && !is_pdf)
    return decant_refuse (
        error, _ ("--generate writes a .jugs file or a PDF, but --output names a file of another format"));
  if (arguments->wants_key && !is_pdf)
    return decant_refuse (error, _ ("--%s goes with %s"), "key", "--output key.pdf");
  decant_terminal_hide_progress (FALSE);
  sheet = decant_generate (&arguments->requirements, job, error);
  decant_terminal_hide_progress (TRUE);
  if (sheet == NULL || !is_pdf)
    return sheet != NULL && write_worksheet (stream, sheet, error);

  /* The students' copy says nothing of this, and its key needs the same seed. */
  variety = decant_sheet_describe (sheet);
  g_printerr ("%s\n", variety);
  g_printerr (_ ("The sheet and its key go together with --seed %u.\n"), sheet->requirements.seed);
  return decant_sheet_write_pdf (stream, sheet, arguments->wants_key, job, error);
}
