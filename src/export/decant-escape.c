#include "decant-escape.h"

char *
decant_escape_controls (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *safe = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      g_string_append_unichar (safe,
                               g_unichar_iscntrl (character) && *at != '\n' && *at != '\t' ? ' ' : character);
    }
  return g_string_free (safe, FALSE);
}

char *
decant_escape_json (const char *json)
{
  g_autofree char *valid = g_utf8_make_valid (json, -1);
  GString *safe = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_iscntrl (g_utf8_get_char (at)))
      g_string_append_printf (safe, "\\u%04x", g_utf8_get_char (at));
    else
      g_string_append_unichar (safe, g_utf8_get_char (at));
  return g_string_free (safe, FALSE);
}

char *
decant_escape_markup (const char *text)
{
  g_autofree char *plain = decant_escape_controls (text);

  return g_markup_escape_text (plain, -1);
}

char *
decant_escape_script_string (const char *text)
{
  g_autoptr (GString) quoted = g_string_new (text);

  g_string_replace (quoted, "\\", "\\\\", 0);
  g_string_replace (quoted, "\"", "\\\"", 0);
  g_string_replace (quoted, "<", "\\u003c", 0);
  g_string_append_c (g_string_prepend_c (quoted, '"'), '"');
  return decant_escape_json (quoted->str);
}

guint
decant_display_width (const char *text)
{
  guint width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    width += (guchar) *text >= 0x80 && g_unichar_iswide (g_utf8_get_char (text)) ? 2 : 1;
  return width;
}
