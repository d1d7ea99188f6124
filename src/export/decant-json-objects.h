/* The members that the objects of JSON output have in common. */
#pragma once

#include <json-glib/json-glib.h>

#include "decant-report.h"
#include "decant-writer.h"

/* What is not known is null; and with no cut, there is no member. */
void decant_json_set_number_if (JsonObject *object, const char *name, gboolean is_known, guint64 number);
void decant_json_set_limit (JsonObject *object, const char *name, DecantCut cut);

/* @title may be NULL. */
void decant_json_add_puzzle (JsonObject *object, const char *title, const DecantPuzzle *puzzle);

JsonObject *decant_json_describe_result (const DecantResult *result, guint32 n_nodes,
                                         const DecantAlgorithm *algorithm);

/* These leave off the closing brace, so that more members can follow. The second adds the liquid and the
 * cost. */
void decant_json_open_object (DecantWriter *writer, JsonObject *object);
void decant_json_open_result (DecantWriter *writer, JsonObject *object, const DecantPuzzle *puzzle,
                              const DecantResult *result);
