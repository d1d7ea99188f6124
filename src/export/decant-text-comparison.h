/* A comparison of the algorithms as text. */
#pragma once

#include "decant-comparison.h"
#include "decant-writer.h"

void decant_text_write_comparison (DecantWriter *writer, const char *title,
                                   const DecantComparison *comparison);
