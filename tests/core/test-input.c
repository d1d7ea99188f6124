/* Puzzles as people type and save them. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "decant-draft.h"
#include "decant-worksheet.h"
#include "puzzles.h"

static char *
spell_out (DecantKey key, const char *value, GError **error)
{
  DecantSpec spec = { { "8,5,3" } };
  g_autoptr (DecantSpec) plain = NULL;
  DecantPuzzle puzzle;
  DecantOptions options;

  spec.value[key] = (char *) value;
  if (!decant_spec_parse (&spec, &puzzle, &options, error))
    return NULL;
  plain = decant_spec_new_for (&puzzle, &options);
  return g_strdup (plain->value[key]);
}

static void
test_spellings (void)
{
  static const struct
  {
    DecantKey key;
    const char *plain;
    const char *forms[10];
  } cases[] = {
    { DECANT_KEY_CAPACITIES,
      "8,5,3",
      { "8 5 3", "8; 5; 3", "[8, 5, 3]", "(8,5,3)", "８，５，３", "8、5、3", " 8,\t5 ,3,\r\n", "（8　5　3）",
        "\uFEFF8,+5,03" } },
    { DECANT_KEY_CAPACITIES, "8,5,3", { "8,5, 3", "8, 5 3", "8 5; 3" } },
    { DECANT_KEY_CAPACITIES,
      "100,200,300",
      { "100,200,300", "100 200 300", "100, 200, 300", "100;200;300;" } },
    { DECANT_KEY_START, "8,0,0", { NULL } },
    { DECANT_KEY_GOAL, "_,4,_", { "*,4,?", "[_ 4 _]", "＿，４，＊" } },
    { DECANT_KEY_GOAL, "2x4", { "2X4", "2 × 4", "２ｘ４" } },
    { DECANT_KEY_GOAL, "total:4", { "TOTAL: 4", "total：４" } },
    { DECANT_KEY_GOAL, "none", { "None", "", " " } },
    { DECANT_KEY_MOVES,
      "pour,fill,empty",
      { "Pour Fill EMPTY", "pour,fill,fill2,empty,1-2", "1-2,1-3,pour,fill1,fill,empty" } },
    { DECANT_KEY_MOVES, "fill2,2-1,empty1", { "Fill 2, 2 → 1, empty 1", "fill2 2->1 empty1 fill2" } },
    { DECANT_KEY_MOVES, "fill,2-1", { "fill 2-1" } },
    { DECANT_KEY_ALGORITHM, "astar", { "AStar" } },
    { DECANT_KEY_MAX_MEMORY, "512M", { "512m", "512M\v", "512 MiB", "512MB", "0.5G", "536870912" } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (guint form = 0; form == 0 || cases[i].forms[form] != NULL; form++)
      {
        g_autoptr (GError) error = NULL;
        g_autofree char *plain = spell_out (cases[i].key, cases[i].forms[form], &error);

        g_assert_no_error (error);
        g_assert_cmpstr (plain, ==, cases[i].plain);
      }
}

static void
test_refusals (void)
{
  static const struct
  {
    DecantKey key;
    const char *value;
    const char *message;
  } cases[] = {
    { DECANT_KEY_CAPACITIES, "8,5/2,3", "Capacity of jug 2: “5/2” is not written like 1500 or 2.5" },
    { DECANT_KEY_CAPACITIES, "8,5,-3", "Capacity of jug 3: -3 is negative" },
    { DECANT_KEY_CAPACITIES, "1000000001", "Capacity of jug 1: 1000000001 is out of range" },
    { DECANT_KEY_CAPACITIES, "99999999999999999999999", "out of range" },
    { DECANT_KEY_CAPACITIES, "8,five", "“five” is not a number" },
    { DECANT_KEY_CAPACITIES, "10²,3", "“10²” is not a number" },
    { DECANT_KEY_CAPACITIES, "8,,3", "empty place" },
    { DECANT_KEY_CAPACITIES, "1,000,3", "thousands separator" },
    { DECANT_KEY_CAPACITIES, "1,500; 900; 600",
      "“1,500” is ambiguous, as it may be one number with a thousands" },
    { DECANT_KEY_CAPACITIES, "1,500 900 600", "“1,500” is ambiguous" },
    { DECANT_KEY_CAPACITIES, "900, 1,500, 600", "“1,500” is ambiguous" },
    { DECANT_KEY_CAPACITIES, "1，500、900", "“1,500” is ambiguous" },
    { DECANT_KEY_CAPACITIES, "1 500; 900; 600", "“1 500” is ambiguous" },
    { DECANT_KEY_CAPACITIES, "2,5; 1,5; 1",
      "“2,5” is ambiguous, as it may be one number with a decimal comma" },
    { DECANT_KEY_START, "2,5; 1", "Start: “2,5” is ambiguous" },
    { DECANT_KEY_GOAL, "_ 2,5", "Goal: “2,5” is ambiguous" },
    { DECANT_KEY_CAPACITIES, "", "No capacities" },
    { DECANT_KEY_CAPACITIES, "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1", "at most 16" },
    { DECANT_KEY_START, "9,0,0", "jug 1: 9 is more than the jug’s capacity of 8" },
    { DECANT_KEY_START, "20,-1,0", "jug 1: 20" },
    { DECANT_KEY_START, "8,0", "Start: 2 levels are given, but the number of jugs is 3" },
    { DECANT_KEY_GOAL, "4,4", "Goal: 2 levels" },
    { DECANT_KEY_GOAL, "0x4", "Goal: 0 is out of range" },
    { DECANT_KEY_GOAL, "total:", "missing" },
    { DECANT_KEY_MOVES, "1-4", "names jug 4" },
    { DECANT_KEY_MOVES, "fill0", "names jug 0" },
    { DECANT_KEY_MOVES, "2-2", "into itself" },
    { DECANT_KEY_MOVES, "spill", "“spill” is not a move" },
    { DECANT_KEY_ALGORITHM, "best", "not one of: bfs, dfs" },
    { DECANT_KEY_MAX_STATES, "0", "State limit: 0 is out of range" },
    { DECANT_KEY_MAX_MEMORY, "lots", "not a size" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (spell_out (cases[i].key, cases[i].value, &error));
      assert_contains (error->message, cases[i].message);
    }
}

static DecantWorksheet *
read_bytes (const char *bytes, gssize length, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (bytes, length, NULL);
  g_autofree char *text = decant_read_text (stream, NULL, error);

  return text != NULL ? decant_worksheet_parse (text, error) : NULL;
}

static void
test_file_forms (void)
{
  static const char *const forms[] = {
    "3  8 5 3  8 0 0  4",
    "\uFEFF3\r\n8 5 3\r\n\r\n8 0 0\r\n4\r\n",
    "3\n8, 5, 3\n8, 0, 0\n4",
    "３　８　５　３　８　０　０　４",
    "3 8,5,3 8,0,0 4",
    "capacities=8,5,3\ngoal=4",
    "[p]\ncapacities=\"8,5,3\"\ngoal = '4'\nversion=\nstart=\"\"",
    "[p]\ncapacities=8,5,3\ngoal=4",
    "\uFEFF# note\r\n\r\n[p]\r\n  CAPACITIES = 8 5 3 \r\nGoal=4\r\nmoves=\r\n",
    "[p]\rcapacities=8;5;3\rgoal=4\rversion=1\r",
  };
  g_autoptr (DecantSpec) poisson = decant_spec_new_poisson ();

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (DecantWorksheet) worksheet = read_bytes (forms[i], -1, &error);

      g_assert_no_error (error);
      g_assert_cmpuint (decant_worksheet_count (worksheet), ==, 1);
      g_assert_true (decant_spec_same_meaning (decant_worksheet_get (worksheet, 0), poisson));
    }
}

static void
test_file_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "no puzzle" },
    { "3 8 5 3 8 0 0", "expected 8 numbers" },
    { "3 8 5 3 8 0 0 4 2", "Puzzle 2" },
    { "3\n1,500 900 600\n0 0 0\n300", "“1,500” is ambiguous" },
    { "2\n2,5 1\n0 0\n1", "“2,5” is ambiguous" },
    { "2\n3,5\n0,0\n2,5", "“2,5” is ambiguous" },
    { "goal=4\n[p]\ncapacities=8", "Line 1: “goal=4” stands before the first [title]" },
    { "[p]\r\ncapacities=8\r\ngoal: 6", "Line 3: “goal: 6” is neither" },
    { "[p]\ncapacities=8\ntitle=find \\sum", "title: the escape “\\sum” is unknown" },
    { "[p]\ncapacities=8\ndescription[fr]=2 \\times 4", "“\\times” is unknown" },
    { "[p]\ncapacities=8\ntitle=\\é", "“\\é” is unknown" },
    { "[p]\ncapacities=8\ntitle=a\\", "“\\” is unknown" },
    { "[p]\ncapacities=8\ngoal=\ngoal=4", "twice" },
    { "[p]\ncapacities=8\n[q]\ncapacities=8\ntitle=p", "[q]: two puzzles have the title “p”" },
    { "[p]\ngoal=4", "[p]: No capacities" },
    { "[p]\ncapacities=8\ngaol=4", "“gaol” is unknown" },
    { "[p]\ncapacities=8\noutput=elsewhere", "“output” is unknown" },
    { "[p]\nnovelty=1\nversion=2", "version 2" },
    { "[p]\ncapacities=8\nCapacities=9", "twice" },
    { "[p]\ncapacities=8\n[p]\ngoal=4", "two puzzles have the title “p”" },
    { "[p]\ncapacities=\xff", "UTF-8" },
  };
  g_autofree char *huge = g_strnfill (DECANT_MAX_FILE_SIZE + 1, ' ');
  g_autoptr (GError) too_large = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (read_bytes (cases[i][0], -1, &error));
      assert_contains (error->message, cases[i][1]);
    }
  g_assert_null (read_bytes (huge, -1, &too_large));
  assert_contains (too_large->message, "4 MiB");
}

static void
test_long_input (void)
{
  g_autofree char *filler = g_strnfill (20000, '1');
  const char *const cases[][3] = { { "[p]\ncapacities=", "", "limit of 10000 bytes" },
                                   { "[", "]\ncapacities=1", "at most 1000 characters" },
                                   { "[", "", "…" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (cases[i][0], filler, cases[i][1], NULL);
      g_autoptr (GError) error = NULL;

      g_assert_null (read_bytes (text, -1, &error));
      assert_contains (error->message, cases[i][2]);
      g_assert_cmpuint (strlen (error->message), <, 600);
    }
}

static void
test_version_1 (void)
{
  static const char *const last[DECANT_N_KEYS] = { "3,5",
                                                   "0,0",
                                                   "total:4",
                                                   "fill2,2-1,empty1",
                                                   [DECANT_KEY_ALGORITHM] = "astar",
                                                   "expand",
                                                   [DECANT_KEY_MAX_STATES] = "1000",
                                                   "16M",
                                                   "steps",
                                                   "text",
                                                   "Every [key]",
                                                   "Two lines\nof text" };
  g_autofree char *text = read_data ("data/version-1.jugs");
  g_autoptr (DecantWorksheet) worksheet = decant_worksheet_parse (text, NULL);

  g_assert_cmpuint (decant_worksheet_count (worksheet), ==, 3);
  g_assert_cmpstr (decant_worksheet_get (worksheet, 0)->value[DECANT_KEY_TITLE], ==, "Poisson's wine");
  g_assert_true (decant_spec_same_meaning (decant_worksheet_get (worksheet, 1),
                                           &(DecantSpec){ { "10,7,3", NULL, "5,5,0" } }));
  for (guint key = 0; key < DECANT_N_KEYS; key++)
    g_assert_cmpstr (decant_worksheet_get (worksheet, 2)->value[key], ==, last[key]);
}

static void
test_titles_round_trip (void)
{
  static const char *const titles[] = { "<&\"\\%=", "a [b]", " spaced ",           "line\nbreak",
                                        "#hash",    "泊松",  "  \t[a]\\sum\tb\r ", "\"[q]\"" };
  g_autoptr (DecantWorksheet) written = decant_worksheet_new ();
  g_autoptr (DecantWorksheet) read = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    decant_worksheet_add (written, &(DecantSpec){ { "8,5,3", [DECANT_KEY_TITLE] = (char *) titles[i] } });
  read = decant_worksheet_copy (written);
  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    g_assert_cmpstr (decant_worksheet_get (read, i)->value[DECANT_KEY_TITLE], ==, titles[i]);
}

static void
test_blank_keys (void)
{
  g_autoptr (DecantWorksheet) named =
      read_bytes ("[p]\ncapacities=8\ntitle= \nformat=\ndescription=", -1, NULL);
  g_autoptr (DecantWorksheet) untitled = read_bytes ("capacities=8", -1, NULL);
  char *const *value = decant_worksheet_get (named, 0)->value;

  g_assert_cmpstr (value[DECANT_KEY_TITLE], ==, "p");
  g_assert_null (value[DECANT_KEY_FORMAT]);
  g_assert_null (value[DECANT_KEY_DESCRIPTION]);
  g_assert_null (decant_worksheet_get (untitled, 0)->value[DECANT_KEY_TITLE]);
}

static void
test_saving (void)
{
  static const struct
  {
    const char *before;
    DecantSpec spec;
    const char *after;
  } cases[] = {
    { "\uFEFF# top\r\n[A]\r\n Capacities = [8; 5; 3]\r\nGOAL = 4 \r\n\r\n# about B\r\n[B]\r\ncapacities=1",
      { { "8,5,3", "8,0,0", "2", "pour" } },
      "\uFEFF# top\r\n[A]\r\n Capacities = [8; 5; 3]\r\nGOAL = 2 \r\n\r\n# about B\r\n[B]\r\ncapacities=1" },
    { "[A]\r\ncapacities=8,5,3\r\n# about B\r\n[B]\r\ncapacities=1\r\n",
      { { "8,5,3", "4,4,0", "2", "pour" } },
      "[A]\r\ncapacities=8,5,3\r\nstart=4,4,0\r\ngoal=2\r\n# about B\r\n[B]\r\ncapacities=1\r\n" },
    { "capacities=\"8,5,3\"", { { "9,5,3", "9,0,0", "4", "pour" } }, "capacities=\"9,5,3\"\ngoal=4" },
    /* A tap changes the default start, so the old one must now be written. */
    { "[A]\rcapacities=3,5\r",
      { { "3,5", "0,5", "none", "pour,fill" } },
      "[A]\rcapacities=3,5\rstart=0,5\rmoves=pour,fill\r" },
    { "[A]\n# why\nalgorithm=dfs\ngoal=\ncapacities=3\n",
      { { "3", "3", "1" } },
      "[A]\n# why\nalgorithm=\ngoal=1\ncapacities=3\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (DecantWorksheet) read = read_bytes (cases[i].before, -1, NULL);
      g_autoptr (DecantWorksheet) worksheet = decant_worksheet_copy (read);
      g_autofree char *text = NULL;

      decant_worksheet_set (worksheet, 0, &cases[i].spec);
      text = decant_worksheet_to_text (worksheet);
      g_assert_cmpstr (text, ==, cases[i].after);
      g_assert_true (decant_spec_same_meaning (decant_worksheet_get (worksheet, 0), &cases[i].spec));
    }
}

static void
test_adding (void)
{
  g_autoptr (DecantWorksheet) worksheet = read_bytes ("# mine\r\ncapacities=8\r\ntitle=A", -1, NULL);
  g_autofree char *text = NULL;

  decant_worksheet_add (worksheet, &(DecantSpec){ { "3,5", [DECANT_KEY_TITLE] = "A" } });
  text = decant_worksheet_to_text (worksheet);
  g_assert_cmpstr (text, ==,
                   "[Puzzle 1]\r\n# mine\r\ncapacities=8\r\ntitle=A\r\n\r\n[Puzzle 2]\r\ncapacities=3,5\r\n");
}

static void
test_examples (void)
{
  static const gint moves[] = {
    6, 9, 3, 6, 6, 6, 3, 11, 7, 11, 9, -DECANT_UNSOLVABLE, -DECANT_UNSOLVABLE, 199, 1999998, -DECANT_EXPLORED
  };
  g_autofree char *text = read_data ("../data/examples.jugs");
  g_autoptr (DecantWorksheet) examples = decant_worksheet_parse (text, NULL);
  g_auto (GStrv) translations = g_strsplit (text, "[zh_CN]=", -1);

  g_assert_cmpuint (decant_worksheet_count (examples), ==, G_N_ELEMENTS (moves));
  g_assert_cmpuint (g_strv_length (translations) - 1, ==, 2 * G_N_ELEMENTS (moves));
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_autoptr (DecantTree) tree = NULL;
      const DecantResult *result = NULL;
      DecantPuzzle puzzle;
      DecantOptions options;

      decant_spec_parse (decant_worksheet_get (examples, i), &puzzle, &options, NULL);
      tree = decant_search (&puzzle, &options, NULL);
      result = decant_tree_result (tree);

      g_assert_cmpint (result->outcome == DECANT_SOLVED ? (gint) result->moves : -(gint) result->outcome, ==,
                       moves[i]);
    }
}

static void
test_draft (void)
{
  g_autofree char *folder = make_folder ();
  g_autoptr (GFile) target = g_file_new_build_filename (folder, "target", NULL);
  g_autoptr (GFile) link = g_file_new_build_filename (folder, "link", NULL);
  g_autoptr (DecantDraft) abandoned = NULL;
  g_autofree char *kept = NULL;
  g_autofree char *replaced = NULL;
  GStatBuf status;

  g_assert_true (decant_save_text (target, "old", NULL));
  g_assert_no_errno (g_chmod (g_file_peek_path (target), 0640));
  g_assert_no_errno (symlink ("target", g_file_peek_path (link)));

  abandoned = decant_draft_new (link, NULL);
  g_assert_cmpint (g_output_stream_write (decant_draft_stream (abandoned), "half", 4, NULL, NULL), ==, 4);
  g_clear_pointer (&abandoned, decant_draft_free);
  g_file_get_contents (g_file_peek_path (target), &kept, NULL, NULL);
  g_assert_cmpstr (kept, ==, "old");

  g_assert_true (decant_save_text (link, "new", NULL));
  g_file_get_contents (g_file_peek_path (target), &replaced, NULL, NULL);
  g_assert_cmpstr (replaced, ==, "new");
  g_assert_no_errno (g_stat (g_file_peek_path (target), &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0640);
}

static void
test_read_only_folder (void)
{
  static const uid_t nobody = 65534;
  g_autofree char *folder = make_folder ();
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "kept.jugs", NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *kept = NULL;
  uid_t user = geteuid ();

  g_assert_true (decant_save_text (file, "old", NULL));
  g_assert_no_errno (g_chmod (folder, 0555));
  g_assert_no_errno (seteuid (user == 0 ? nobody : user));
  decant_save_text (file, "new", &error);
  g_assert_no_errno (seteuid (user));
  g_assert_no_errno (g_chmod (folder, 0700));

  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  g_file_get_contents (g_file_peek_path (file), &kept, NULL, NULL);
  g_assert_cmpstr (kept, ==, "old");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/input/spellings", test_spellings);
  g_test_add_func ("/input/refusals", test_refusals);
  g_test_add_func ("/files/forms", test_file_forms);
  g_test_add_func ("/files/refusals", test_file_refusals);
  g_test_add_func ("/files/long-input", test_long_input);
  g_test_add_func ("/files/version-1", test_version_1);
  g_test_add_func ("/files/titles", test_titles_round_trip);
  g_test_add_func ("/files/blank-keys", test_blank_keys);
  g_test_add_func ("/files/saving", test_saving);
  g_test_add_func ("/files/adding", test_adding);
  g_test_add_func ("/files/examples", test_examples);
  g_test_add_func ("/files/draft", test_draft);
  g_test_add_func ("/files/read-only-folder", test_read_only_folder);
  return g_test_run ();
}
