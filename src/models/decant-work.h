/* Work in a GTask thread, where only the latest request of its kind matters. */
#pragma once

#include "decant-job.h"
#include "decant-tree.h"

typedef struct
{
  /* In the worker. */
  gpointer (*run) (gpointer input, DecantJob *job, GError **error);

  /* In the main thread, with the slot already empty. It takes @result, which may be NULL. */
  void (*done) (gpointer owner, gpointer result, const GError *error);

  GDestroyNotify free_input;
  GDestroyNotify free_result; /* NULL if the result belongs to the input */

  /* If given, it is called ten times a second. */
  void (*progress) (gpointer owner, DecantJob *job);
} DecantWorkKind;

typedef struct _DecantWork DecantWork;

/* The usual input: a reference to a tree, and a copy of one plain value. */
typedef struct
{
  DecantTree *tree;
  gpointer value;
} DecantRequest;

DecantRequest *decant_request_new (DecantTree *tree, gconstpointer value, gsize size);
void decant_request_free (gpointer request);
#define DECANT_REQUEST(tree, variable) decant_request_new (tree, &(variable), sizeof (variable))

/* Abandons what is in @slot, and keeps the new work there until it is done. Takes @input. */
void decant_work_start (DecantWork **slot, const DecantWorkKind *kind, gpointer input, gpointer owner);

/* Cancels the work in @slot, if any, so that its owner never hears of it again. */
void decant_work_abandon (DecantWork **slot);

/* Cancels @work, which may be NULL, but still delivers whatever it returns. */
void decant_work_stop (DecantWork *work);

/* Runs the main loop until all work has ended, so that none is cut off when the program exits. */
void decant_work_drain (void);
