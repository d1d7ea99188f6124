/* Makes people's text a field of CSV that a spreadsheet shows as text. */
#pragma once

#include <glib.h>

char *decant_csv_quote (const char *given);
