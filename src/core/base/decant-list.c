#include "decant-list.h"

#include <glib/gi18n.h>

#include "decant-digits.h"
#include "decant-parse.h"

#define SPACES " \n"

/* Items with one kind of joint between them. */
typedef struct
{
  guint first;
  guint length;
} Run;

struct _DecantList
{
  GPtrArray *items;
  GByteArray *joints;
  Run *numbers; /* for each item, the run around it that may be one number; else of length 0 */
};

void
decant_list_free (DecantList *list)
{
  g_ptr_array_unref (list->items);
  g_byte_array_unref (list->joints);
  g_free (list->numbers);
  g_free (list);
}

guint
decant_list_count (const DecantList *list)
{
  return list->items->len;
}

GStrv
decant_list_items (const DecantList *list)
{
  return (GStrv) list->items->pdata;
}

char *
decant_list_join (const DecantList *list, guint first, guint length, const char *separator)
{
  g_autofree GStrv items = g_new0 (char *, length + 1);

  memcpy (items, decant_list_items (list) + first, length * sizeof *items);
  return g_strjoinv (separator, items);
}

DecantJoint
decant_list_joint (const DecantList *list, guint index)
{
  return list->joints->data[index];
}

/* Returns 0 unless @item is all digits. */
static gsize
count_digits (const char *item)
{
  gsize count = strspn (item, DECANT_DIGITS);

  return item[count] == '\0' ? count : 0;
}

static gboolean
is_in_thousands (const DecantList *list, Run run)
{
  GStrv items = decant_list_items (list) + run.first;

  for (guint i = 1; i < run.length; i++)
    if (count_digits (items[i]) != 3)
      return FALSE;
  return count_digits (items[0]) >= 1 && count_digits (items[0]) <= 3 && items[0][0] != '0';
}

static gboolean
borders_on (const DecantList *list, Run run, DecantJoint joint)
{
  return decant_list_joint (list, run.first) == joint
         || decant_list_joint (list, run.first + run.length) == joint;
}

static gboolean
may_be_one_number (const DecantList *list, Run run, DecantJoint joint)
{
  GStrv items = decant_list_items (list) + run.first;
  gboolean is_among_commas = borders_on (list, run, DECANT_JOINT_SPACED_COMMA);

  if (joint == DECANT_JOINT_SPACE)
    return (is_among_commas || borders_on (list, run, DECANT_JOINT_SEMICOLON)) && is_in_thousands (list, run);
  /* Those who write decimal commas do not also separate with commas. */
  return joint == DECANT_JOINT_BARE_COMMA
         && (is_in_thousands (list, run)
             || (run.length == 2 && !is_among_commas && count_digits (items[0]) > 0
                 && count_digits (items[1]) > 0));
}

static void
find_numbers (DecantList *list)
{
  guint count = list->items->len;

  list->numbers = g_new0 (Run, count);
  for (Run run = { 0, 0 }; run.first + 1 < count; run.first += run.length - 1)
    {
      DecantJoint joint = decant_list_joint (list, run.first + 1);

      run.length = 2;
      while (run.first + run.length < count && decant_list_joint (list, run.first + run.length) == joint)
        run.length++;
      if (may_be_one_number (list, run, joint))
        for (guint i = 0; i < run.length; i++)
          list->numbers[run.first + i] = run;
    }
}

static void
strip_brackets (GString *text)
{
  static const char *const pairs[][2] = { { "[", "]" }, { "(", ")" }, { "{", "}" }, { "【", "】" } };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    if (g_str_has_prefix (text->str, pairs[i][0]) && g_str_has_suffix (text->str, pairs[i][1]))
      {
        g_string_truncate (text, text->len - strlen (pairs[i][1]));
        g_string_erase (text, 0, (gssize) strlen (pairs[i][0]));
      }
}

/* In place and in one pass; g_string_replace() would move the rest of the text at every match. */
static void
replace_ideographic_commas (char *text)
{
  for (char *at = text; *at != '\0'; at++)
    if (strncmp (at, "、", strlen ("、")) == 0)
      *(char *) memset (at, ' ', strlen ("、")) = ';';
}

/* Moves @at past the joint. */
static DecantJoint
read_joint (const char **at)
{
  const char *start = *at;
  const char *mark = start + strspn (start, SPACES);
  const char *end = *mark == ',' || *mark == ';' ? mark + 1 + strspn (mark + 1, SPACES) : mark;

  *at = end;
  if (*end == '\0' || (*mark != ',' && memchr (start, '\n', end - start) != NULL))
    return DECANT_JOINT_BREAK;
  if (*mark == ',')
    return end - start == 1 ? DECANT_JOINT_BARE_COMMA : DECANT_JOINT_SPACED_COMMA;
  return *mark == ';' ? DECANT_JOINT_SEMICOLON : DECANT_JOINT_SPACE;
}

DecantList *
decant_list_parse (const char *text, GError **error)
{
  g_autofree char *plain = decant_parse_normalize (text);
  g_autofree char *shown = decant_abridge (plain);
  g_autoptr (GString) bare = g_string_new (plain);
  g_autoptr (DecantList) list = g_new0 (DecantList, 1);
  guint8 joint = DECANT_JOINT_BREAK;

  list->items = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  list->joints = g_byte_array_append (g_byte_array_new (), &joint, 1);
  strip_brackets (bare);
  replace_ideographic_commas (bare->str);

  for (const char *at = bare->str + strspn (bare->str, SPACES); *at != '\0';)
    {
      gsize length = strcspn (at, ",;" SPACES);

      if (length == 0)
        {
          decant_refuse (error, _ ("“%s” has an empty place in it"), shown);
          return NULL;
        }
      if (list->items->len > 0 && length == 3 && at[0] == '0' && strspn (at, DECANT_DIGITS) == 3)
        {
          decant_refuse (error, _ ("“%s” seems to have a thousands separator; write 1000, not 1,000"), shown);
          return NULL;
        }
      g_ptr_array_add (list->items, g_strndup (at, length));
      at += length;
      joint = read_joint (&at);
      g_byte_array_append (list->joints, &joint, 1);
    }
  find_numbers (list);
  return g_steal_pointer (&list);
}

static gboolean
refuse_number (const DecantList *list, Run run, GError **error)
{
  const char *separator = decant_list_joint (list, run.first + 1) == DECANT_JOINT_SPACE ? " " : ",";
  g_autofree char *number = decant_list_join (list, run.first, run.length, separator);
  g_autofree char *shown = decant_abridge (number);

  return decant_refuse (
      error,
      is_in_thousands (list, run)
          ? _ ("“%s” is ambiguous, as it may be one number with a thousands separator; "
               "write 1500 for one number, and put the same separator between all numbers")
          : _ ("“%s” is ambiguous, as it may be one number with a decimal comma; write such a number with a "
               "point, and put the same separator between all numbers"),
      shown);
}

gboolean
decant_list_check_row (const DecantList *list, guint first, guint length, GError **error)
{
  for (guint i = first; i < MIN (first + length, list->items->len); i++)
    {
      Run run = list->numbers[i];

      if (run.length > 0 && (run.first != first || run.length != length))
        return refuse_number (list, run, error);
    }
  return TRUE;
}

GStrv
decant_parse_list (const char *text, GError **error)
{
  g_autoptr (DecantList) list = decant_list_parse (text, error);

  return list != NULL && decant_list_check_row (list, 0, decant_list_count (list), error)
             ? g_strdupv (decant_list_items (list))
             : NULL;
}
