#include "decant-commands.h"

#include <glib/gi18n.h>

#include "decant-error.h"
#include "decant-file.h"
#include "decant-inputs.h"
#include "decant-parse.h"
#include "decant-search.h"
#include "decant-terminal.h"

typedef struct
{
  const DecantArguments *arguments;
  DecantExport *export;
  DecantJob *job;
  DecantExit status;
  gboolean has_lists;
  DecantShow shown_by_any;
  gboolean has_costs;
  gboolean has_wide_title;
} Command;

static void
raise_status (Command *command, DecantOutcome outcome)
{
  static const DecantExit statuses[] = { DECANT_EXIT_SOLVED, DECANT_EXIT_UNSOLVABLE, DECANT_EXIT_SOLVED,
                                         DECANT_EXIT_LIMIT };

  command->status = MAX (command->status, statuses[outcome]);
}

static gboolean
find_format (const DecantArguments *arguments, GPtrArray *specs, const DecantFormat **format, GError **error)
{
  const char *name = arguments->spec->value[DECANT_KEY_FORMAT];

  *format = name == NULL && arguments->output != NULL ? decant_format_for_file (arguments->output) : NULL;
  if (*format != NULL)
    return TRUE;
  g_return_val_if_fail (specs->len > 0, FALSE);
  for (guint i = 0; i < specs->len; i++)
    {
      const DecantFormat *previous = *format;

      name = ((DecantSpec *) g_ptr_array_index (specs, i))->value[DECANT_KEY_FORMAT];
      *format = decant_format_parse (name, error);
      if (*format == NULL)
        return decant_blame (error, "--format");
      if (i > 0 && *format != previous)
        return decant_refuse (error, _ ("The puzzles ask for different formats; choose one with --format"));
    }
  if (name == NULL && arguments->output != NULL
      && g_regex_match_simple ("[^/]\\.[[:alpha:]]\\w*$", arguments->output, G_REGEX_RAW, 0))
    return decant_refuse (error,
                          _ ("The extension of the output file names no format; choose one with --format"));
  return TRUE;
}

static gboolean
holds_result (const DecantFormat *format, const DecantArguments *arguments)
{
  if (arguments->compares)
    return format->write_comparison != NULL;
  if (arguments->mark != NULL)
    return format->write_marks != NULL;
  return arguments->check == NULL || format->write_check != NULL;
}

static gboolean
check_format (const DecantArguments *arguments, guint n_puzzles, const DecantFormat *format, GError **error)
{
  const char *checker = arguments->mark != NULL ? "--mark" : arguments->check != NULL ? "--check" : NULL;

  if (!decant_arguments_check (arguments, format, error))
    return FALSE;
  if (!holds_result (format, arguments))
    return decant_refuse (error, _ ("%s cannot hold the result of %s; write it as text"), _ (format->label),
                          arguments->compares ? "--compare" : checker);
  if (n_puzzles > 1 && (!(format->traits & DECANT_FORMAT_HOLDS_MANY) || checker != NULL))
    return decant_refuse (error, _ ("%s takes one puzzle, but there are %u; choose one with --puzzle"),
                          checker != NULL ? checker : _ (format->label), n_puzzles);
  if (format->traits & DECANT_FORMAT_IS_BINARY && arguments->output == NULL
      && decant_is_terminal (DECANT_STREAM_OUTPUT))
    return decant_refuse (error, _ ("A terminal cannot show this format; name a file with --output"));
  return TRUE;
}

/* All that can be refused without a search is, before the first one. */
static gboolean
check_puzzles (Command *command, GPtrArray *specs, const DecantFormat *format, GError **error)
{
  const DecantArguments *arguments = command->arguments;
  gboolean has_analysis = FALSE;
  gboolean has_goal = FALSE;

  for (guint i = 0; i < specs->len; i++)
    {
      const DecantSpec *spec = g_ptr_array_index (specs, i);
      DecantReport report = arguments->report;
      DecantPuzzle puzzle;
      DecantOptions options;

      decant_spec_parse (spec, &puzzle, &options, NULL);
      decant_show_parse (spec->value[DECANT_KEY_SHOW], &report.show, NULL);
      report.shown_by_any = command->shown_by_any |= report.show;
      if (!decant_export_check (format, &report, &puzzle, error)
          || (!arguments->compares && !decant_spec_check_goal_test (arguments->spec, &options, error)))
        return FALSE;
      has_analysis |= (report.show & DECANT_SHOW_ANALYSIS) != 0;
      command->has_lists |= report.show != DECANT_SHOW_SUMMARY;
      command->has_wide_title |=
          spec->value[DECANT_KEY_TITLE] != NULL && !g_str_is_ascii (spec->value[DECANT_KEY_TITLE]);
      command->has_costs |= puzzle.has_costs;
      has_goal |= decant_goal_exists (&puzzle.goal);
    }
  if (arguments->report.jug > 0 && !has_analysis)
    return decant_refuse (error, _ ("--%s goes with %s"), "jug", "--show analysis");
  return !decant_report_lists_solutions (&arguments->report) || has_goal
         || decant_refuse (error, _ ("--%s goes with %s"),
                           arguments->report.has_all_solutions ? "all-solutions" : "solutions", "--goal");
}

/* The progress line would be mixed into output that goes to the same terminal. */
static void
begin_writing (const Command *command)
{
  decant_terminal_hide_progress (command->arguments->output == NULL
                                 && decant_is_terminal (DECANT_STREAM_OUTPUT));
}

static gboolean
compare (Command *command, const char *title, const DecantPuzzle *puzzle, const DecantOptions *options)
{
  g_autoptr (DecantComparison) comparison = decant_comparison_new (puzzle, options);

  decant_comparison_run (comparison, command->job);
  begin_writing (command);
  decant_export_add_comparison (command->export, title, comparison);
  raise_status (command, decant_comparison_trial (comparison, DECANT_BFS)->result.outcome);
  return TRUE;
}

static gboolean
check_work (Command *command, const DecantPuzzle *puzzle, const DecantOptions *options, GError **error)
{
  const char *given = command->arguments->check;
  g_autofree char *text = g_str_equal (given, "-") ? decant_read_standard_input (error) : g_strdup (given);
  g_autoptr (DecantCheck) check =
      text != NULL ? decant_check (puzzle, options, command->arguments->check_kind, text, command->job)
                   : NULL;

  if (check != NULL && check->mark == DECANT_MARK_UNREADABLE)
    decant_refuse (error, "%s", check->message);
  if (check == NULL || check->mark == DECANT_MARK_UNREADABLE)
    return decant_blame (error, "--check");
  begin_writing (command);
  decant_export_add_check (command->export, puzzle, check);
  if (check->mark != DECANT_MARK_RIGHT)
    command->status = check->mark == DECANT_MARK_UNKNOWN ? DECANT_EXIT_LIMIT : DECANT_EXIT_UNSOLVABLE;
  return TRUE;
}

static gboolean
mark_class (Command *command, const DecantPuzzle *puzzle, const DecantOptions *options, GError **error)
{
  g_autoptr (GFile) source = g_vfs_get_file_for_path (g_vfs_get_local (), command->arguments->mark);
  g_autoptr (DecantChecker) checker = decant_checker_new (puzzle, options, command->arguments->check_kind);
  g_autoptr (GArray) marks = decant_mark_class (checker, source, command->job, error);

  if (marks == NULL)
    return decant_blame (error, "--mark");
  begin_writing (command);
  decant_export_add_marks (command->export, marks);
  for (guint i = 0; i < marks->len; i++)
    if (g_array_index (marks, DecantMarked, i).check->mark != DECANT_MARK_RIGHT)
      command->status = DECANT_EXIT_UNSOLVABLE;
  return TRUE;
}

static gboolean
answer (Command *command, const DecantSpec *spec, GError **error)
{
  DecantReport report = command->arguments->report;
  g_autoptr (DecantTree) tree = NULL;
  DecantPuzzle puzzle;
  DecantOptions options;

  decant_spec_parse (spec, &puzzle, &options, NULL);
  decant_show_parse (spec->value[DECANT_KEY_SHOW], &report.show, NULL);
  report.title = spec->value[DECANT_KEY_TITLE];
  report.has_lists = command->has_lists;
  report.shown_by_any = command->shown_by_any;
  report.has_costs = command->has_costs;
  report.has_wide_title = command->has_wide_title;
  decant_terminal_hide_progress (FALSE);
  if (command->arguments->compares)
    return compare (command, report.title, &puzzle, &options);

  if (command->arguments->mark != NULL)
    return mark_class (command, &puzzle, &options, error);
  if (command->arguments->check != NULL)
    return check_work (command, &puzzle, &options, error);

  report.tree = tree = decant_search (&puzzle, &options, command->job);
  begin_writing (command);
  if (MAX (report.view.root + 1, report.selected) > decant_tree_count (tree))
    return decant_refuse (error, _ ("There is no node %u; the last is %u"),
                          MAX (report.view.root + 1, report.selected), decant_tree_count (tree));
  raise_status (command, decant_tree_result (tree)->outcome);
  return decant_export_add (command->export, &report, error);
}

gboolean
decant_command_answer (const DecantArguments *arguments, GOutputStream *stream, DecantJob *job,
                       DecantExit *status, GError **error)
{
  g_autoptr (GPtrArray) specs = decant_inputs_read (arguments, error);
  g_autoptr (DecantExport) export = NULL;
  const DecantFormat *format = NULL;
  Command command = { arguments, NULL, job, DECANT_EXIT_SOLVED };

  if (specs == NULL || !find_format (arguments, specs, &format, error)
      || !check_format (arguments, specs->len, format, error)
      || !check_puzzles (&command, specs, format, error))
    return FALSE;

  command.export = export = decant_export_new (stream, format, job);
  for (guint i = 0; i < specs->len; i++)
    if (!answer (&command, g_ptr_array_index (specs, i), error))
      return FALSE;
  *status = decant_export_is_partial (export) ? DECANT_EXIT_LIMIT : command.status;
  return decant_export_finish (export, error);
}
