#pragma once

// PostgreSQL's client library, loaded on first use. With the TLS, Kerberos and LDAP libraries that
// it brings along, it would add 5 MB and a quarter of the start-up time to a server on SQLite.

#include <libpq-fe.h>

namespace orak::sql {

/// Throws a Failure if the library is not installed.
void* find_in_libpq(const char* function);

// NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared.
#define ORAK_IMPORT(name) \
  decltype(&::name) name = reinterpret_cast<decltype(name)>(find_in_libpq(#name))
// NOLINTEND(bugprone-macro-parentheses)

struct Libpq {
  ORAK_IMPORT(PQclear);
  ORAK_IMPORT(PQcmdTuples);
  ORAK_IMPORT(PQconnectdbParams);
  ORAK_IMPORT(PQconsumeInput);
  ORAK_IMPORT(PQerrorMessage);
  ORAK_IMPORT(PQexec);
  ORAK_IMPORT(PQexecPrepared);
  ORAK_IMPORT(PQfinish);
  ORAK_IMPORT(PQfreemem);
  ORAK_IMPORT(PQftype);
  ORAK_IMPORT(PQgetisnull);
  ORAK_IMPORT(PQgetlength);
  ORAK_IMPORT(PQgetvalue);
  ORAK_IMPORT(PQnfields);
  ORAK_IMPORT(PQnotifies);
  ORAK_IMPORT(PQntuples);
  ORAK_IMPORT(PQprepare);
  ORAK_IMPORT(PQresultErrorField);
  ORAK_IMPORT(PQresultErrorMessage);
  ORAK_IMPORT(PQresultStatus);
  ORAK_IMPORT(PQsetNoticeProcessor);
  ORAK_IMPORT(PQsocket);
  ORAK_IMPORT(PQstatus);
  ORAK_IMPORT(PQtransactionStatus);
};

#undef ORAK_IMPORT

const Libpq& libpq();

}  // namespace orak::sql
