#include "files.h"

#include <sys/stat.h>

#include "puzzles.h"

GFile *
make_file (const char *text)
{
  g_autofree char *folder = make_folder ();
  GFile *file = g_file_new_build_filename (folder, "sheet.jugs", NULL);

  put_text (file, text);
  return file;
}

GFile *
sibling (GFile *file, const char *name)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  return g_file_get_child (folder, name);
}

GFile *
make_pipe (void)
{
  g_autofree char *folder = make_folder ();
  GFile *file = g_file_new_build_filename (folder, "pipe", NULL);

  g_assert_no_errno (mkfifo (g_file_peek_path (file), 0600));
  return file;
}

void
put_text (GFile *file, const char *text)
{
  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
}

char *
get_text (GFile *file)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (g_file_peek_path (file), &text, NULL, NULL));
  return text;
}

void
assert_holds (GFile *file, const char *text)
{
  g_autofree char *found = get_text (file);

  g_assert_cmpstr (found, ==, text);
}
