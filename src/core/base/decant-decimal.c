#include "decant-decimal.h"

#include <glib/gi18n.h>

#include "decant-digits.h"
#include "decant-parse.h"

static gsize
count_significant (const char *fraction)
{
  gsize count = strspn (fraction, DECANT_DIGITS);

  while (count > 0 && fraction[count - 1] == '0')
    count--;
  return count;
}

guint
decant_count_places (const char *text)
{
  g_autofree char *plain = decant_parse_normalize (text);
  gsize most = 0;

  for (const char *point = strchr (plain, '.'); point != NULL; point = strchr (point + 1, '.'))
    most = MAX (most, count_significant (point + 1));
  return MIN (most, DECANT_MAX_PLACES);
}

static gboolean
refuse_spelling (const char *shown, GError **error)
{
  if (shown[0] == '\0' || g_regex_match_simple ("^(-|−)[0-9.]+$", shown, 0, 0))
    return decant_parse_number (shown, 0, 0, NULL, error);
  return decant_refuse (error,
                        g_regex_match_simple ("^[0-9]+[,/][0-9]+$", shown, 0, 0)
                            ? _ ("“%s” is not written like 1500 or 2.5")
                            : _ ("“%s” is not a number"),
                        shown);
}

gboolean
decant_parse_decimal (const char *text, guint places, guint64 max, guint64 *number, GError **error)
{
  g_autofree char *plain = decant_parse_normalize (text);
  g_autofree char *shown = decant_abridge (plain);
  const char *whole = plain + (plain[0] == '+');
  gsize n_whole = strspn (whole, DECANT_DIGITS);
  const char *fraction = whole + n_whole + (whole[n_whole] == '.');
  gsize n_fraction = count_significant (fraction);
  g_autofree char *digits = NULL;
  char most[22];

  if (fraction[strspn (fraction, DECANT_DIGITS)] != '\0' || (n_whole == 0 && fraction[0] == '\0'))
    return refuse_spelling (shown, error);
  if (n_fraction > DECANT_MAX_PLACES)
    return decant_refuse (error, _ ("%s has more than %u decimal places"), shown, DECANT_MAX_PLACES);
  if (n_fraction > places)
    return decant_refuse (error, _ ("%s has more decimal places than any amount of this puzzle"), shown);

  digits = g_strdup_printf ("0%.*s%.*s%.*s", (int) n_whole, whole, (int) n_fraction, fraction,
                            (int) (places - n_fraction), "000000");
  if (g_ascii_string_to_unsigned (digits, 10, 0, max, number, NULL))
    return TRUE;
  decant_write_decimal (most, max, places);
  return decant_refuse (error,
                        places == 0
                            ? _ ("%s is out of range; it must be from 0 to %s")
                            : _ ("%s is out of range; with these decimal places it must be from 0 to %s"),
                        shown, most);
}

char *
decant_write_decimal (char *text, guint64 number, guint places)
{
  guint64 one = decant_power_of_ten (places);
  char *point = number / one <= G_MAXUINT32
                    ? decant_write_number (text, number / one)
                    : text + g_snprintf (text, 21, "%" G_GUINT64_FORMAT, number / one);
  char *end = point;

  /* The leading 1 keeps the fraction's zeros, and gives way to the point. */
  if (number % one != 0)
    {
      end = decant_write_number (point, one + number % one);
      *point = '.';
      while (end[-1] == '0')
        end--;
    }
  *end = '\0';
  return end;
}
