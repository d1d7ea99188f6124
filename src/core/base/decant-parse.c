#include "decant-parse.h"

#include <glib/gi18n.h>

#include "decant-digits.h"

char *
decant_parse_normalize (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text != NULL ? text : "", -1);
  GString *plain = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);
      gunichar narrow[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

      /* Not NFKC for the whole text, which would read 10² as 102. */
      if (g_unichar_iswide (character)
          && g_unichar_fully_decompose (character, TRUE, narrow, G_N_ELEMENTS (narrow)) == 1)
        character = narrow[0];
      if (character != '\n' && (g_unichar_isspace (character) || character == '\v'))
        character = character == '\r' ? '\n' : ' ';
      if (g_unichar_type (character) != G_UNICODE_FORMAT)
        g_string_append_unichar (plain, g_unichar_tolower (character));
    }
  return g_strstrip (g_string_free (plain, FALSE));
}

static gboolean
is_digits (const char *text)
{
  return text[0] != '\0' && text[strspn (text, DECANT_DIGITS)] == '\0';
}

char *
decant_abridge (const char *text)
{
  return g_utf8_strlen (text, -1) > 40
             ? g_strdup_printf ("%.*s…", (int) (g_utf8_offset_to_pointer (text, 40) - text), text)
             : g_strdup (text);
}

gboolean
decant_parse_number (const char *text, guint64 min, guint64 max, guint64 *number, GError **error)
{
  g_autofree char *plain = decant_parse_normalize (text);
  g_autofree char *shown = NULL;
  const char *digits = plain + (plain[0] == '+');

  if (is_digits (digits) && g_ascii_string_to_unsigned (digits, 10, min, max, number, NULL))
    return TRUE;

  shown = decant_abridge (plain);
  if (plain[0] == '\0')
    return decant_refuse (error, _ ("a number is missing"));
  if (is_digits (digits))
    return decant_refuse (error, _ ("%s is out of range; it must be from %llu to %llu"), shown,
                          (unsigned long long) min, (unsigned long long) max);
  if (g_regex_match_simple ("^(-|−)[0-9.]+$", plain, 0, 0))
    return decant_refuse (error, _ ("%s is negative"), shown);

  return decant_refuse (error, _ ("“%s” is not a whole number"), shown);
}

gboolean
decant_parse_size (const char *text, guint64 *bytes, GError **error)
{
  static const char units[] = "bkmgt";
  g_autofree char *plain = decant_parse_normalize (text);
  g_auto (GStrv) parts = g_regex_split_simple ("^([0-9]+(?:\\.[0-9]+)?) *(?:([kmgt])i?)?b?\\z", plain, 0, 0);
  double size = 0;

  if (g_strv_length (parts) >= 3)
    {
      guint power = parts[2][0] == '\0' ? 0 : strchr (units, parts[2][0]) - units;

      size = g_ascii_strtod (parts[1], NULL) * (double) (1ULL << (10 * power));
    }
  if (size < 1 || size > (double) (1ULL << 60))
    return decant_refuse (error, _ ("“%s” is not a size such as 512M or 2G"), plain);
  *bytes = (guint64) size;
  return TRUE;
}

gboolean
decant_parse_word (const char *text, const char *const *words, guint *index, GError **error)
{
  g_autofree char *plain = decant_parse_normalize (text);
  g_autofree char *choices = NULL;

  for (guint i = 0; words[i] != NULL; i++)
    if (g_str_equal (plain, words[i]))
      {
        *index = i;
        return TRUE;
      }
  choices = g_strjoinv (", ", (GStrv) words);
  return decant_refuse (error, _ ("“%s” is not one of: %s"), plain, choices);
}

gboolean
decant_parse_check_length (guint n_levels, guint n_jugs, GError **error)
{
  return n_levels == n_jugs
         || decant_refuse (error,
                           ngettext ("%u level is given, but the number of jugs is %u",
                                     "%u levels are given, but the number of jugs is %u", n_levels),
                           n_levels, n_jugs);
}
