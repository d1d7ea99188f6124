/* Opening, saving and leaving a document, with a question wherever unsaved changes would be lost.
 * Files are read and written in workers.
 *
 * Signals that want a reply, never two at a time:
 *   "ask-to-save": reply with decant_filing_answer().
 *   "ask-for-name": reply with decant_filing_name().
 * Signals that tell what has happened:
 *   "opened" and "saved" (GFile), "started" (whether to play), "closed", "failed" (heading, message). */
#pragma once

#include "decant-document.h"

typedef enum
{
  DECANT_ANSWER_CANCEL,
  DECANT_ANSWER_DISCARD,
  DECANT_ANSWER_SAVE,
} DecantSaveAnswer;

#define DECANT_TYPE_FILING (decant_filing_get_type ())
G_DECLARE_FINAL_TYPE (DecantFiling, decant_filing, DECANT, FILING, GObject)

DecantFiling *decant_filing_new (DecantDocument *document);
DecantDocument *decant_filing_document (DecantFiling *self);

/* Whether leaving now would lose changes to a file. */
gboolean decant_filing_is_unsaved (DecantFiling *self);

/* Ways to leave; the latest replaces one that is still waiting. @overrides, which may be NULL, are
 * applied as an edit to the file's first puzzle. */
void decant_filing_open (DecantFiling *self, GFile *file, const DecantSpec *overrides);
void decant_filing_start (DecantFiling *self, const DecantSpec *spec, gboolean plays);
void decant_filing_close (DecantFiling *self);

void decant_filing_save (DecantFiling *self);
void decant_filing_save_as (DecantFiling *self);

void decant_filing_answer (DecantFiling *self, DecantSaveAnswer answer);

/* @file is NULL if the person cancelled. */
void decant_filing_name (DecantFiling *self, GFile *file);
