/* A claim on a name, which ends with the process, however that ends. */
#pragma once

#include <glib.h>

typedef struct _DecantLock DecantLock;

/* Creates the file @path if need be. Returns NULL if that fails or another holds it. */
DecantLock *decant_lock_take (const char *path, GError **error);

/* Removes the file. */
void decant_lock_free (DecantLock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DecantLock, decant_lock_free)
