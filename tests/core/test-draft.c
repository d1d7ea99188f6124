/* Replacing a file keeps what it was, and a failure keeps what it held. */
#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/xattr.h>

#include "decant-draft.h"
#include "files.h"
#include "remote-file.h"

static GStatBuf
status_of (GFile *file)
{
  GStatBuf status;

  g_assert_no_errno (g_lstat (g_file_peek_path (file), &status));
  return status;
}

static guint
count_neighbours (GFile *file)
{
  g_autofree char *path = g_path_get_dirname (g_file_peek_path (file));
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint count = 0;

  while (g_dir_read_name (folder) != NULL)
    count++;
  return count - 1;
}

static DecantDraft *
write_draft (GFile *file, const char *text)
{
  DecantDraft *draft = decant_draft_new (file, NULL);

  g_assert_true (g_output_stream_printf (decant_draft_stream (draft), NULL, NULL, NULL, "%s", text));
  return draft;
}

static void
test_nameless (void)
{
  g_autoptr (GFile) file = make_file ("old");
  g_autoptr (GFile) fresh = sibling (file, "fresh");
  g_autoptr (DecantDraft) draft = write_draft (file, "new");
  mode_t mask = umask (027);

  g_assert_no_errno (g_chmod (g_file_peek_path (file), 0604));
  g_assert_cmpuint (count_neighbours (file), ==, 0);
  assert_holds (file, "old");
  g_assert_true (decant_draft_commit (draft, NULL));
  g_assert_cmpuint (count_neighbours (file), ==, 0);
  assert_holds (file, "new");
  g_assert_cmpint (status_of (file).st_mode & ALLPERMS, ==, 0604);

  g_assert_true (decant_save_text (fresh, "new", NULL));
  g_assert_cmpint (status_of (fresh).st_mode & ALLPERMS, ==, 0640);
  umask (mask);
}

/* From now on this process gets the answer that FAT or NFS gives. */
static void
withdraw_tmpfile (void)
{
  const guint flags = offsetof (struct seccomp_data, args[2]) + (G_BYTE_ORDER == G_BIG_ENDIAN ? 4 : 0);
  struct sock_filter rules[] = {
    BPF_STMT (BPF_LD | BPF_W | BPF_ABS, offsetof (struct seccomp_data, nr)),
    BPF_JUMP (BPF_JMP | BPF_JEQ, SYS_openat, 0, 3),
    BPF_STMT (BPF_LD | BPF_W | BPF_ABS, flags),
    BPF_JUMP (BPF_JMP | BPF_JSET, O_TMPFILE & ~O_DIRECTORY, 0, 1),
    BPF_STMT (BPF_RET, SECCOMP_RET_ERRNO | EOPNOTSUPP),
    BPF_STMT (BPF_RET, SECCOMP_RET_ALLOW),
  };

  g_assert_no_errno (prctl (PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0));
  g_assert_no_errno (
      prctl (PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){ G_N_ELEMENTS (rules), rules }));
  g_assert_cmpint (g_open (g_get_tmp_dir (), O_TMPFILE | O_RDWR, 0600), <, 0);
}

static void
test_without_tmpfile (void)
{
  if (g_test_subprocess ())
    {
      withdraw_tmpfile ();
      test_nameless ();
      return;
    }
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed ();
}

static void
test_links (void)
{
  g_autoptr (GFile) file = make_file ("a long old text");
  g_autoptr (GFile) twin = sibling (file, "twin");
  g_autoptr (GFile) dangling = sibling (file, "dangling");
  g_autoptr (GFile) target = sibling (file, "target");

  g_assert_no_errno (link (g_file_peek_path (file), g_file_peek_path (twin)));
  g_assert_true (decant_save_text (file, "new", NULL));
  assert_holds (twin, "new");

  g_assert_no_errno (symlink ("target", g_file_peek_path (dangling)));
  g_assert_true (decant_save_text (dangling, "new", NULL));
  g_assert_true (S_ISLNK (status_of (dangling).st_mode));
  assert_holds (target, "new");
}

static void
test_failure_in_place (void)
{
  g_autoptr (GFile) file = make_file ("old");
  g_autoptr (GFile) twin = sibling (file, "twin");
  g_autoptr (DecantDraft) draft = write_draft (file, "more than there is room for");
  g_autoptr (GError) error = NULL;
  struct rlimit limit;

  g_assert_no_errno (link (g_file_peek_path (file), g_file_peek_path (twin)));
  (void) signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 10, limit.rlim_max });
  decant_draft_commit (draft, &error);
  setrlimit (RLIMIT_FSIZE, &limit);
  g_assert_nonnull (error);
  assert_holds (twin, "old");
}

static void
assert_shared (GFile *file, const char *text)
{
  assert_holds (file, text);
  g_assert_cmpint (status_of (file).st_uid, ==, 1234);
  g_assert_cmpint (status_of (file).st_gid, ==, 2345);
  g_assert_cmpint (status_of (file).st_mode & ALLPERMS, ==, 0660);
}

static void
test_owner (void)
{
  g_autoptr (GFile) file = make_file ("old");
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));
  gboolean is_saved = FALSE;

  if (chown (g_file_peek_path (file), 1234, 2345) != 0)
    {
      g_test_skip ("Only root can make another's file");
      return;
    }
  g_assert_no_errno (g_chmod (g_file_peek_path (file), 0660));
  g_assert_no_errno (g_chmod (folder, 0777));
  g_assert_true (decant_save_text (file, "by root", NULL));
  assert_shared (file, "by root");

  g_assert_no_errno (setegid (2345));
  g_assert_no_errno (seteuid (1235));
  is_saved = decant_save_text (file, "by a colleague", NULL);
  g_assert_no_errno (seteuid (getuid ()));
  g_assert_no_errno (setegid (getgid ()));
  g_assert_true (is_saved);
  assert_shared (file, "by a colleague");
}

static void
test_attributes (void)
{
  g_autoptr (GFile) file = make_file ("old");
  char value[8] = "";

  if (setxattr (g_file_peek_path (file), "user.tag", "red", 3, 0) != 0)
    {
      g_test_skip ("This file system has no extended attributes");
      return;
    }
  g_assert_true (decant_save_text (file, "new", NULL));
  getxattr (g_file_peek_path (file), "user.tag", value, sizeof value - 1);
  g_assert_cmpstr (value, ==, "red");
}

static void
test_remote (void)
{
  g_autoptr (GFile) file = make_file ("old");
  g_autoptr (GFile) failing = remote_file_new (file, 1);
  g_autoptr (GFile) remote = remote_file_new (file, 0);
  g_autoptr (GError) error = NULL;

  g_assert_false (decant_save_text (failing, "new", &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
  assert_holds (file, "old");
  g_assert_true (decant_save_text (remote, "new", NULL));
  assert_holds (file, "new");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/draft/nameless", test_nameless);
  g_test_add_func ("/draft/without-tmpfile", test_without_tmpfile);
  g_test_add_func ("/draft/links", test_links);
  g_test_add_func ("/draft/failure-in-place", test_failure_in_place);
  g_test_add_func ("/draft/owner", test_owner);
  g_test_add_func ("/draft/attributes", test_attributes);
  g_test_add_func ("/draft/remote", test_remote);
  return g_test_run ();
}
