#include "decant-formats.h"

#include "decant-parse.h"

extern const DecantFormat decant_format_text, decant_format_csv, decant_format_json, decant_format_png,
    decant_format_svg, decant_format_pdf, decant_format_dot, decant_format_tikz, decant_format_html;

const DecantFormat *const decant_formats[] = {
  &decant_format_text, &decant_format_csv, &decant_format_json, &decant_format_png,  &decant_format_svg,
  &decant_format_pdf,  &decant_format_dot, &decant_format_tikz, &decant_format_html, NULL
};

GStrv
decant_format_list_ids (void)
{
  GStrv ids = g_new0 (char *, G_N_ELEMENTS (decant_formats));

  for (guint i = 0; decant_formats[i] != NULL; i++)
    ids[i] = g_strdup (decant_formats[i]->id);
  return ids;
}

const DecantFormat *
decant_format_parse (const char *id, GError **error)
{
  g_auto (GStrv) ids = decant_format_list_ids ();
  guint index = 0;

  return id == NULL || id[0] == '\0' || decant_parse_word (id, (const char *const *) ids, &index, error)
             ? decant_formats[index]
             : NULL;
}

const DecantFormat *
decant_format_for_file (const char *name)
{
  const char *dot = strrchr (name, '.');
  g_autofree char *extension = decant_parse_normalize (dot != NULL ? dot + 1 : "");
  const DecantFormat *const *format = decant_formats;

  while (*format != NULL && g_strcmp0 (extension, (*format)->extensions[0]) != 0
         && g_strcmp0 (extension, (*format)->extensions[1]) != 0)
    format++;
  return *format;
}
