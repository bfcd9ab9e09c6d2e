#include "store/libpq.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include "store/sql.hpp"

namespace orak::sql {

void* find_in_libpq(const char* function) {
  static void* const library = dlopen("libpq.so.5", RTLD_NOW);
  void* found = library == nullptr ? nullptr : dlsym(library, function);
  if (found != nullptr) return found;
  throw Failure(fmt::format("PostgreSQL needs its client library, libpq5: {} is missing",
                            library == nullptr ? "libpq.so.5" : function));
}

const Libpq& libpq() {
  static const Libpq functions;
  return functions;
}

}  // namespace orak::sql
