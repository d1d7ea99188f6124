/* Editing, undoing and saving. */
#include "decant-document.h"
#include "decant-draft.h"
#include "puzzles.h"

static void
test_document (void)
{
  g_autofree char *folder = make_folder ();
  g_autofree char *original = read_data ("data/version-1.jugs");
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "sheet.jugs", NULL);
  g_autoptr (DecantDocument) document = decant_document_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *saved = NULL;
  g_auto (GStrv) lines = g_strsplit (original, "\n", -1);

  decant_save_text (file, original, NULL);
  decant_document_open (document, file, decant_worksheet_load (file, NULL, NULL));
  decant_document_choose (document, 1);
  decant_document_edit (document, &(DecantSpec){ { "10,7,3", "10,0,0", "5,5,0", "pour" } });
  g_assert_false (decant_document_is_modified (document));
  decant_document_edit (document, &(DecantSpec){ { "12,7,5", NULL, "6" } });
  decant_document_travel (document, FALSE);
  g_assert_false (decant_document_is_modified (document));
  decant_document_travel (document, TRUE);
  g_assert_true (decant_document_is_modified (document));

  g_assert_true (decant_document_save (document, file, NULL));
  g_assert_false (decant_document_is_modified (document));
  g_file_get_contents (g_file_peek_path (file), &saved, NULL, NULL);
  assert_contains (saved, "# Three jars\nCapacities=12,7,5\nGOAL=6\n");
  for (GStrv line = lines; *line != NULL; line++)
    if (strstr (*line, " = ") == NULL)
      assert_contains (saved, *line);

  decant_save_text (file, "[theirs]\ncapacities=1", NULL);
  g_assert_false (decant_document_save (document, file, &error));
  assert_contains (error->message, "Another program");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/document/save", test_document);
  return g_test_run ();
}
