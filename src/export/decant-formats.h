/* The table of formats. */
#pragma once

#include "decant-format.h"

/* NULL-terminated, with the default first. */
extern const DecantFormat *const decant_formats[];

GStrv decant_format_list_ids (void);

/* NULL and blank text mean the default. */
const DecantFormat *decant_format_parse (const char *id, GError **error);

/* Returns NULL if the extension of @name is that of no format. */
const DecantFormat *decant_format_for_file (const char *name);
