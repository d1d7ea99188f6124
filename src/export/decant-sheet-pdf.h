/* A sheet of puzzles to print, or its answer key. */
#pragma once

#include <gio/gio.h>

#include "decant-generator.h"

gboolean decant_sheet_write_pdf (GOutputStream *stream, const DecantSheet *sheet, gboolean is_key,
                                 DecantJob *job, GError **error);
