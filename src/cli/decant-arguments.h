/* The command line of decant-cli, read and checked. */
#pragma once

#include "decant-export.h"
#include "decant-generator.h"
#include "decant-spec.h"

/* What a run does. Each option says which of these it has an effect on. */
typedef enum
{
  DECANT_TASK_LIST = 1 << 0,
  DECANT_TASK_TREE = 1 << 1,
  DECANT_TASK_MAP = 1 << 2,
  DECANT_TASK_COMPARE = 1 << 3,
  DECANT_TASK_CHECK_SOLUTION = 1 << 4,
  DECANT_TASK_CHECK_ORDER = 1 << 5,
  DECANT_TASK_GENERATE = 1 << 6,
} DecantTask;

typedef struct
{
  DecantSpec *spec; /* what is given here wins over files */
  GStrv files;
  guint puzzle; /* the one to take from the files, from 1; 0 for all */
  char *output;
  gboolean wants_version;

  DecantReport report; /* without its tree, title and lists */
  gboolean compares;
  char *check;
  DecantCheckKind check_kind;

  guint n_generated;
  DecantWish wish;
  guint32 seed;

  guint64 given; /* a bit for each option */
} DecantArguments;

gboolean decant_arguments_parse (DecantArguments *arguments, int argc, char **argv, GError **error);
void decant_arguments_clear (DecantArguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DecantArguments, decant_arguments_clear)

/* Refuses, by name, an option that would have no effect when the output is in @format. */
gboolean decant_arguments_check (const DecantArguments *arguments, DecantFormat format, GError **error);
