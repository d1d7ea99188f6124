#include "decant-tuning.h"

DecantTuning decant_tuning;

const DecantKernel *const *
decant_usable_kernels (void)
{
#ifdef __x86_64__
  static const DecantKernel *const kernels[] = { &decant_kernel_avx512, &decant_kernel_avx2,
                                                 &decant_kernel_portable, NULL };

  if (!__builtin_cpu_supports ("avx2") || !__builtin_cpu_supports ("bmi2"))
    return kernels + 2;
  return __builtin_cpu_supports ("avx512f") ? kernels : kernels + 1;
#else
  static const DecantKernel *const kernels[] = { &decant_kernel_portable, NULL };

  return kernels;
#endif
}

const DecantKernel *
decant_chosen_kernel (void)
{
  return decant_tuning.kernel != NULL ? decant_tuning.kernel : decant_usable_kernels ()[0];
}
