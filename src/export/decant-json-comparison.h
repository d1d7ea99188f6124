/* A comparison of the algorithms as JSON. */
#pragma once

#include "decant-comparison.h"
#include "decant-writer.h"

void decant_json_write_comparison (DecantWriter *writer, const char *title,
                                   const DecantComparison *comparison);
