/* Marked work as text. */
#pragma once

#include "decant-answers.h"
#include "decant-writer.h"

void decant_text_write_check (DecantWriter *writer, const DecantPuzzle *puzzle, const DecantCheck *check);
void decant_text_write_marks (DecantWriter *writer, const GArray *marks);
