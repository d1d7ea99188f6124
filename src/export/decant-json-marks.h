/* Marked work as JSON. */
#pragma once

#include "decant-answers.h"
#include "decant-writer.h"

void decant_json_write_check (DecantWriter *writer, const DecantPuzzle *puzzle, const DecantCheck *check);
void decant_json_write_marks (DecantWriter *writer, const GArray *marks);
