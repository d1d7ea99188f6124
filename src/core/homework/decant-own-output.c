/* Decant's own output has more than one list, and figures that are no states. */
#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "decant-error.h"
#include "decant-readers.h"

#define CSV_HEADING "puzzle,list,node,parent,depth,move,amount,state"

static char *
refuse_absent (DecantCheckKind kind, GError **error)
{
  decant_refuse (error, kind == DECANT_CHECK_ORDER ? _ ("This output of Decant has no visiting order")
                                                   : _ ("This output of Decant has no steps"));
  return NULL;
}

/* JSON-GLib would write 0.3 as 0.29999999999999999. */
static char *
list_states (JsonArray *states)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < json_array_get_length (states); i++)
    {
      JsonNode *state = json_array_get_element (states, i);
      JsonArray *levels = JSON_NODE_HOLDS_ARRAY (state) ? json_node_get_array (state) : NULL;

      g_string_append (text, " (");
      for (guint jug = 0; levels != NULL && jug < json_array_get_length (levels); jug++)
        {
          JsonNode *level = json_array_get_element (levels, jug);
          GType type = json_node_get_value_type (level);
          char digits[G_ASCII_DTOSTR_BUF_SIZE] = "?";

          if (type == G_TYPE_INT64 || type == G_TYPE_DOUBLE)
            g_ascii_formatd (digits, sizeof digits, type == G_TYPE_INT64 ? "%.0f" : "%.6f",
                             json_node_get_double (level));
          g_string_append_printf (text, "%s%s", jug > 0 ? ", " : "", digits);
        }
      g_string_append_c (text, ')');
    }
  return g_string_free (text, FALSE);
}

static char *
reduce_json (const char *text, DecantCheckKind kind, GError **error)
{
  static const char *const of_order[] = { "$.order", NULL };
  static const char *const of_solution[] = { "$.steps", "$.way", "$.solutions[0]", NULL };
  g_autoptr (JsonNode) root = json_from_string (text, NULL);

  if (root == NULL)
    {
      decant_refuse (error, _ ("This is not the JSON of one puzzle"));
      return NULL;
    }
  for (const char *const *list = kind == DECANT_CHECK_ORDER ? of_order : of_solution; *list != NULL; list++)
    {
      g_autofree char *path = g_strconcat (*list, "[*].state", NULL);
      g_autoptr (JsonNode) states = json_path_query (path, root, NULL);

      if (states != NULL && json_array_get_length (json_node_get_array (states)) > 0)
        return list_states (json_node_get_array (states));
    }
  return refuse_absent (kind, error);
}

static char *
reduce_csv (const char *text, DecantCheckKind kind, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GRegex) row = g_regex_new (
      kind == DECANT_CHECK_ORDER ? ",order(,[^,]*){6}$" : ",(steps|way|solution1)(,[^,]*){6}$", 0, 0, NULL);
  g_autoptr (GRegex) other =
      g_regex_new ("^\\x{feff}?" CSV_HEADING
                   "$|,(steps|way|order|solution\\d+|(partial-)?amounts|(solutions-)?cut|cost)(,[^,]*){6}$",
                   0, 0, NULL);
  g_autofree char *first_list = NULL;

  /* Any other line stays, to be read or refused. */
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autoptr (GMatchInfo) match = NULL;
      g_autofree char *list = g_regex_match (row, lines[i], 0, &match) ? g_match_info_fetch (match, 0) : NULL;

      if (list != NULL)
        list[strcspn (list + 1, ",") + 1] = '\0';
      if (first_list == NULL)
        first_list = g_strdup (list);
      if (list != NULL && g_str_equal (list, first_list))
        memmove (lines[i], strrchr (lines[i], ',') + 1, strlen (strrchr (lines[i], ',')));
      else if (g_regex_match (other, lines[i], 0, NULL))
        lines[i][0] = '\0';
    }
  return first_list != NULL ? g_strjoinv ("\n", lines) : refuse_absent (kind, error);
}

static gboolean
begins_list (GStrv lines, guint i)
{
  if (i == 0 || lines[i - 1][0] != '\0' || lines[i + 1] == NULL
      || !g_unichar_isalpha (g_utf8_get_char (lines[i])))
    return FALSE;
  return lines[i + 1][0] == ' ' || g_str_equal (lines[i], "Analysis") || g_str_equal (lines[i], "分析");
}

/* A list is a heading at the margin and the indented rows under it. Work may be in either language, whichever
 * is in use here. */
static char *
reduce_text (const char *text, DecantCheckKind kind, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GRegex) heading = g_regex_new (
      kind == DECANT_CHECK_ORDER ? "^(Visiting order|访问顺序)\\s*$"
                                 : "^(Steps|Shortest solution 1 of .*|Solution 1(, .*)?|To node \\d+|"
                                   "步骤|第 1 个最短解，共 .*|第 1 个解.*|到结点 \\d+)\\s*$",
      0, 0, NULL);
  gboolean is_wanted = FALSE;
  gboolean is_found = FALSE;

  for (guint i = 0; lines[i] != NULL; i++)
    {
      gboolean is_heading = begins_list (lines, i);

      if (is_heading)
        is_wanted = !is_found && g_regex_match (heading, lines[i], 0, NULL);
      is_found |= is_wanted;
      if (is_heading || !is_wanted)
        memset (lines[i], ' ', strlen (lines[i]));
    }
  return is_found ? g_strjoinv ("\n", lines) : refuse_absent (kind, error);
}

char *
decant_own_output_reduce (const char *text, DecantCheckKind kind, GError **error)
{
  const char *first = text + strspn (text, "\uFEFF \n");

  if (*first == '{' && strstr (first, "\"status\"") != NULL)
    return reduce_json (first, kind, error);
  if (g_str_has_prefix (first, CSV_HEADING))
    return reduce_csv (text, kind, error);
  if (g_regex_match_simple ("search visited [^\\n]{1,40}, to depth|搜索访问了[^\\n]{1,40}最大深度", text, 0,
                            0))
    return reduce_text (text, kind, error);
  return g_strdup (text);
}
