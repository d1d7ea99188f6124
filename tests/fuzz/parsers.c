#include "parsers.h"

#include "decant-sequence.h"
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

static void
try_worksheet (const uint8_t *bytes, size_t size)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (bytes, (gssize) size, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = decant_read_text (stream, NULL, &error);
  g_autoptr (DecantWorksheet) worksheet = text != NULL ? decant_worksheet_parse (text, &error) : NULL;
  g_autoptr (DecantWorksheet) copy = worksheet != NULL ? decant_worksheet_copy (worksheet) : NULL;

  g_assert_true ((worksheet == NULL) == (error != NULL) && (worksheet == NULL) == (copy == NULL));
  for (guint i = 0; worksheet != NULL && i < decant_worksheet_count (worksheet); i++)
    g_assert_true (
        decant_spec_same_meaning (decant_worksheet_get (worksheet, i), decant_worksheet_get (copy, i)));
}

int
LLVMFuzzerTestOneInput (const uint8_t *bytes, size_t size)
{
  static const DecantPuzzle puzzle = { 3, { { 8, 5, 3 } } };
  g_autofree char *text = g_strndup (size > 0 ? (const char *) bytes : "", size);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) states = decant_sequence_parse (text, &puzzle, &error);

  g_assert_true (states != NULL ? states->len > 0 : error != NULL);
  try_worksheet (bytes, size);
  for (guint key = 0; key < DECANT_N_SEARCH_KEYS; key++)
    {
      DecantSpec spec = { { "8,5,3" } };

      spec.value[key] = text;
      try_spec (&spec);
    }
  return 0;
}
