#include <fmt/core.h>

#include "app/commands.hpp"
#include "app/page_files.hpp"
#include "app/storage_options.hpp"
#include "games/catalog.hpp"
#include "net/server.hpp"
#include "net/thread_pool.hpp"
#include "service/node.hpp"
#include "service/players/admin.hpp"
#include "store/threaded_database.hpp"

namespace orak::app {
namespace {

/// For the replies and goodbyes that are on their way.
constexpr Millis shutdown_grace{100};

struct ServeOptions {
  std::string listen = "127.0.0.1:8080";
  StorageOptions storage;
  std::optional<std::string> base_url;
  std::string time_zone = "Asia/Seoul";
  std::string rate_limits = "on";
  std::vector<std::string> trusted_proxies;
  bool new_admin = false;
  std::string page;
};

void print_welcome(const net::Server& server, const std::optional<std::string>& admin_key) {
  const api::Site site = server.site();
  std::string text = fmt::format("Orak is open at {}\n", server.local_url());
  if (site.url() != server.local_url()) {
    text += fmt::format("On phones and other computers, use {}\n", site.url());
  } else if (site.is_loopback && !site.is_configured) {
    text += server.listens_everywhere()
                ? "This computer is on no network. Join one, and start Orak again.\n"
                : "Only this computer can reach it. To let others in, add --listen 0.0.0.0:8080\n";
  }
  if (admin_key) {
    text += fmt::format("To become its admin, open this one-time link: {}admin#{}\n",
                        site.is_configured ? site.url() : server.local_url(), *admin_key);
  }
  std::fputs(text.c_str(), stdout);
  std::fflush(stdout);
}

void serve(const ServeOptions& options) {
  using Priority = net::ThreadPool::Priority;
  options.storage.check();
  const bool has_limits = options.rate_limits == "on";
  const Calendar calendar(options.time_zone);
  const PageFiles page(options.page);
  net::EventLoop loop;
  net::Server server(loop, {options.listen, options.base_url, options.trusted_proxies, has_limits});

  const std::size_t cores = net::cores_to_use();
  net::ThreadPool readers(cores + 1, /*max_waiting=*/60'000, Priority::normal);
  net::ThreadPool password_workers(std::min<std::size_t>(cores, 4), /*max_waiting=*/400,
                                   Priority::background);
  net::ThreadPool coach_workers(cores, /*max_waiting=*/400, Priority::background);
  const auto backend = options.storage.open_backend();
  store::ThreadedDatabase database(*backend, loop, readers);

  Node node({loop, database, password_workers, coach_workers}, catalog(), calendar, Rng::secret());
  api::Api api(node, server.site(), page.files(), has_limits);
  node.write([&](Tx& tx) { return admin::issue_key(tx, options.new_admin); },
             [&](const Result<std::optional<std::string>>& admin_key) {
               node.start([&, key = admin_key ? *admin_key : std::nullopt] {
                 server.start(api);
                 print_welcome(server, key);
               });
             });
  loop.run([&] {
    server.stop();
    loop.after(shutdown_grace, [&] { loop.stop(); });
  });

  // The threads refer to the node, so they end first.
  for (auto* pool : {&readers, &password_workers, &coach_workers}) pool->stop();
  database.stop();
}

}  // namespace

void add_serve(CLI::App& app) {
  const auto options = std::make_shared<ServeOptions>();
  CLI::App& command = *app.add_subcommand("serve", "Run the arcade");
  command.add_option("--listen", options->listen, "The address and port; 0.0.0.0 lets others in")
      ->type_name("ADDRESS:PORT")
      ->envname("ORAK_LISTEN")
      ->capture_default_str();
  options->storage.add_data_to(command);
  options->storage.add_database_to(command);
  command.add_option("--base-url", options->base_url, "The public address, behind a proxy")
      ->type_name("URL")
      ->envname("ORAK_BASE_URL");
  command.add_option("--time-zone", options->time_zone, "Whose midnight ends a day")
      ->type_name("ZONE")
      ->envname("ORAK_TIME_ZONE")
      ->capture_default_str();
  command.add_option("--rate-limits", options->rate_limits, "Turn off only for load tests")
      ->type_name("on|off")
      ->check(CLI::IsMember({"on", "off"}).description(""))
      ->envname("ORAK_RATE_LIMITS")
      ->capture_default_str();
  command
      .add_option("--trusted-proxy", options->trusted_proxies,
                  "Addresses or networks whose X-Forwarded-For is believed")
      ->type_name("NETWORK")
      ->delimiter(',')
      ->envname("ORAK_TRUSTED_PROXY");
  command.add_flag("--new-admin", options->new_admin, "Print a link for one more admin")
      ->envname("ORAK_NEW_ADMIN");
  command.add_option("--page", options->page, "Serve the page from a folder, to work on it")
      ->type_name("DIR")
      ->envname("ORAK_PAGE");
  command.footer("Example: orak serve --listen 0.0.0.0:8080 --time-zone Europe/London");
  command.callback([options] { serve(*options); });
}

}  // namespace orak::app
