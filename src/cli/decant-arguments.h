/* The command line of decant-cli, read and checked. */
#pragma once

#include "decant-export.h"
#include "decant-generator.h"
#include "decant-spec.h"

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
  char *mark;
  DecantCheckKind check_kind;

  DecantRequirements requirements;
  gboolean wants_key;

  guint64 given; /* a bit for each option */
} DecantArguments;

gboolean decant_arguments_parse (DecantArguments *arguments, int argc, char **argv, GError **error);
void decant_arguments_clear (DecantArguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (DecantArguments, decant_arguments_clear)

/* Refuses, by name, an option that would have no effect when the output is in @format. */
gboolean decant_arguments_check (const DecantArguments *arguments, const DecantFormat *format,
                                 GError **error);
