#include "decant-answers.h"

#include <glib/gi18n.h>

#include "decant-input.h"
#include "decant-parse.h"

typedef struct
{
  DecantChecker *checker;
  GArray *marks;
  DecantJob *job;
} Class;

typedef struct
{
  char separator;
  guint count;
  guint name;
  guint answer;
} Columns;

static void
clear_marked (gpointer data)
{
  DecantMarked *marked = data;

  g_free (marked->name);
  decant_check_free (marked->check);
}

/* Takes @name. @fault is why there is no @text. */
static void
add (const Class *class, char *name, const char *text, const char *fault)
{
  DecantMarked marked = { name, text != NULL
                                    ? decant_checker_mark (class->checker, text, class->job)
                                    : decant_check_new (DECANT_MARK_UNREADABLE, 0, g_strdup (fault)) };

  g_clear_pointer (&marked.check->read, g_array_unref);
  g_array_append_val (class->marks, marked);
}

static void
add_file (const Class *class, GFile *file, GFileInfo *info)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  char *name = g_filename_display_name (g_file_info_get_name (info));

  if (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR)
    text = decant_read_file (file, decant_job_cancellable (class->job), &error);
  else
    decant_refuse (&error, _ ("it is not a text file"));
  if (text == NULL)
    decant_blame (&error, "%s", name);
  if (strrchr (name, '.') != NULL)
    *strrchr (name, '.') = '\0';
  add (class, name, text, error != NULL ? error->message : NULL);
}

static gboolean
add_folder (const Class *class, GFile *folder, GError **error)
{
  GCancellable *cancellable = decant_job_cancellable (class->job);
  g_autoptr (GFileEnumerator) files = g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE, 0, cancellable, error);
  GFileInfo *info = NULL;
  GFile *file = NULL;

  while (files != NULL && g_file_enumerator_iterate (files, &info, &file, cancellable, error))
    {
      if (info == NULL)
        return TRUE;
      if (g_file_info_get_name (info)[0] != '.')
        add_file (class, file, info);
    }
  return FALSE;
}

/* Returns the fields of the row at @at, and moves that past it; or NULL if a quote is never closed. */
static GPtrArray *
read_row (const char **at, char separator)
{
  g_autoptr (GPtrArray) fields = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) field = g_string_new (NULL);
  gboolean is_quoted = FALSE;

  for (;; ++*at)
    if (is_quoted && **at == '\0')
      return NULL;
    else if (**at == '"' && is_quoted && (*at)[1] == '"')
      g_string_append_c (field, *++*at);
    else if (**at == '"' && (is_quoted || field->len == strspn (field->str, " ")))
      is_quoted = !is_quoted;
    else if (is_quoted || (**at != separator && strchr ("\r\n", **at) == NULL))
      g_string_append_c (field, **at);
    else
      {
        g_ptr_array_add (fields, g_strdup (field->str));
        g_string_truncate (field, 0);
        if (**at != separator)
          break;
      }
  *at += strspn (*at, "\r\n");
  return g_steal_pointer (&fields);
}

static guint
find_column (const GPtrArray *header, const char *english, const char *chinese)
{
  for (guint i = 0; i < header->len; i++)
    {
      g_autofree char *heading = decant_parse_normalize (header->pdata[i]);

      if (g_str_equal (heading, english) || g_str_equal (heading, chinese))
        return i;
    }
  return G_MAXUINT;
}

static gboolean
is_blank (const GPtrArray *row)
{
  for (guint i = 0; i < row->len; i++)
    if (strspn (row->pdata[i], " ") < strlen (row->pdata[i]))
      return FALSE;
  return TRUE;
}

static gboolean
add_rows (const Class *class, const char *at, const Columns *columns, GError **error)
{
  for (guint number = 2; *at != '\0' && !decant_job_is_cancelled (class->job); number++)
    {
      g_autoptr (GPtrArray) row = read_row (&at, columns->separator);

      if (row == NULL)
        return decant_refuse (error, _ ("a quotation mark in row %u is never closed"), number);

      /* More cells than headings come of an answer whose commas were not quoted. */
      if (!is_blank (row))
        add (class, g_strstrip (g_strdup (columns->name < row->len ? row->pdata[columns->name] : "")),
             columns->answer < row->len && row->len <= columns->count ? row->pdata[columns->answer] : NULL,
             _ ("The row has other cells than the header"));
    }
  return TRUE;
}

/* The separator is the one that gives the header its two columns. */
static gboolean
add_table (const Class *class, GFile *file, GError **error)
{
  g_autofree char *text = decant_read_file (file, decant_job_cancellable (class->job), error);

  for (const char *separator = ",;\t"; text != NULL && *separator != '\0'; separator++)
    {
      const char *at = text + (g_str_has_prefix (text, "\uFEFF") ? 3 : 0);
      g_autoptr (GPtrArray) header = NULL;
      Columns columns;

      at += g_str_has_prefix (at, "sep=") ? strcspn (at, "\r\n") : 0;
      at += strspn (at, "\r\n");
      header = read_row (&at, *separator);
      if (header == NULL)
        continue;
      columns = (Columns){ *separator, header->len, find_column (header, "name", "姓名"),
                           find_column (header, "answer", "答案") };
      if (columns.name != G_MAXUINT && columns.answer != G_MAXUINT)
        return add_rows (class, at, &columns, error);
    }
  return text != NULL && decant_refuse (error, _ ("it needs a header with the columns “name” and “answer”"));
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (((const DecantMarked *) a)->name, ((const DecantMarked *) b)->name);
}

GArray *
decant_mark_class (DecantChecker *checker, GFile *source, DecantJob *job, GError **error)
{
  g_autoptr (GArray) marks = g_array_new (FALSE, FALSE, sizeof (DecantMarked));
  Class class = { checker, marks, job };
  gboolean is_folder =
      g_file_query_file_type (source, 0, decant_job_cancellable (job)) == G_FILE_TYPE_DIRECTORY;

  g_array_set_clear_func (marks, clear_marked);
  if (!(is_folder ? add_folder : add_table) (&class, source, error)
      || g_cancellable_set_error_if_cancelled (decant_job_cancellable (job), error)
      || !(marks->len > 0 || decant_refuse (error, _ ("it holds no answers"))))
    return NULL;
  g_array_sort (marks, compare_names);
  return g_steal_pointer (&marks);
}
