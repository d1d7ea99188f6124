#include "parsers.h"

#include "decant-check.h"
#include "decant-worksheet.h"

/* A parser either fails with a readable message, or gives what survives being written and read. */
static void
try_spec (const DecantSpec *spec)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (DecantSpec) plain = NULL;
  g_autoptr (DecantSpec) again = NULL;
  DecantPuzzle puzzle;
  DecantOptions options;

  if (!decant_spec_parse (spec, &puzzle, &options, &error))
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return;
    }
  plain = decant_spec_new_for (&puzzle, &options);
  g_assert_true (decant_spec_parse (plain, &puzzle, &options, NULL));
  again = decant_spec_new_for (&puzzle, &options);
  g_assert_true (decant_spec_equal (plain, again));
}

/* A file is written as it was read, and an edit of it reads back. */
static void
try_saving (const DecantWorksheet *worksheet, const char *source)
{
  static const DecantSpec edit = { { "7,4", "1,2", "3", "fill,pour", [DECANT_KEY_ALGORITHM] = "dfs" } };
  g_autofree char *text = decant_worksheet_to_text (worksheet);
  g_autoptr (DecantWorksheet) edited = decant_worksheet_copy (worksheet);
  g_autoptr (DecantWorksheet) saved = NULL;

  g_assert_cmpstr (text, ==, source);
  decant_worksheet_set (edited, 0, &edit);
  saved = decant_worksheet_copy (edited);
  g_assert_true (decant_spec_same_meaning (decant_worksheet_get (saved, 0), &edit));
}

static void
try_worksheet (const uint8_t *bytes, size_t size)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (bytes, (gssize) size, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = decant_read_text (stream, NULL, &error);
  g_autoptr (DecantWorksheet) worksheet = text != NULL ? decant_worksheet_parse (text, &error) : NULL;
  g_autoptr (DecantWorksheet) copy = worksheet != NULL ? decant_worksheet_copy (worksheet) : NULL;

  g_assert_true ((worksheet == NULL) == (error != NULL) && (worksheet == NULL) == (copy == NULL));
  if (worksheet != NULL && !decant_worksheet_is_classroom (worksheet))
    try_saving (worksheet, text);
  for (guint i = 0; worksheet != NULL && i < decant_worksheet_count (worksheet); i++)
    g_assert_true (
        decant_spec_same_meaning (decant_worksheet_get (worksheet, i), decant_worksheet_get (copy, i)));
}

/* Work is read from the start on, or refused. */
static void
try_work (const DecantSpec *spec, DecantCheckKind kind, const char *text)
{
  g_autoptr (DecantCheck) check = NULL;
  DecantPuzzle puzzle;
  DecantOptions options;

  g_assert_true (decant_spec_parse (spec, &puzzle, &options, NULL));
  check = decant_check (&puzzle, &options, kind, text, NULL);
  g_assert_true (g_utf8_validate (check->message, -1, NULL));
  g_assert_true (check->mark == DECANT_MARK_UNREADABLE
                 || decant_state_equal (&g_array_index (check->read, DecantWritten, 0).state, &puzzle.start));
}

int
LLVMFuzzerTestOneInput (const uint8_t *bytes, size_t size)
{
  static const DecantSpec puzzles[] = { { { "8,5,3", NULL, "4" } },
                                        { { "4,3", NULL, "2", "pour,fill,empty" } },
                                        { { "0.5,0.3,inf", NULL, "0.1", "pour,fill", "Big jar,小杯,3rd" } },
                                        { { "12", NULL, "1", "fill" } } };
  g_autofree char *text = g_strndup (size > 0 ? (const char *) bytes : "", size);

  for (guint i = 0; i < 2 * G_N_ELEMENTS (puzzles); i++)
    try_work (&puzzles[i / 2], i % 2, text);
  try_worksheet (bytes, size);
  for (guint key = 0; key < DECANT_N_SEARCH_KEYS; key++)
    {
      DecantSpec spec = { { "8,5,3" } };

      spec.value[key] = text;
      try_spec (&spec);
    }
  return 0;
}
