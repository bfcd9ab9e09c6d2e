#pragma once

#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/websocket/teardown.hpp>

#include "net/connections.hpp"

namespace orak::net {

/// A stream for Beast on which a write never waits: what the kernel will not take goes into an
/// outbox. Messages can then be written in place, with no allocation or completion handler,
/// and a client that stops reading holds nobody up.
class OutboxSocket {
 public:
  using executor_type = Socket::executor_type;
  using ErrorCode = boost::system::error_code;

  /// A client that falls further behind is cut off. It loses nothing: watching again catches it up.
  static constexpr std::size_t max_waiting_bytes = std::size_t{256} * 1024;

  explicit OutboxSocket(Socket socket);

  executor_type get_executor() { return socket_.get_executor(); }
  Socket& next_layer() { return socket_; }
  void close();

  /// Joins the pieces first, as the kernel takes one buffer faster than a list of them.
  template <class Buffers>
  std::size_t write_some(const Buffers& buffers, ErrorCode& failure) {
    thread_local std::string joined;
    joined.resize(boost::asio::buffer_size(buffers));
    boost::asio::buffer_copy(boost::asio::buffer(joined), buffers);
    failure = send(joined);
    return failure ? 0 : joined.size();
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    ErrorCode failure;
    const std::size_t size = write_some(buffers, failure);
    boost::asio::post(get_executor(), boost::beast::bind_front_handler(
                                          std::forward<Handler>(handler), failure, size));
  }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    socket_.async_read_some(boost::beast::buffers_front(buffers), std::forward<Handler>(handler));
  }

  // Beast asks for these of any stream that it writes to in place, but Orak never calls them.
  template <class Buffers>
  std::size_t write_some(const Buffers& buffers);
  template <class Buffers, class... Failure>
  std::size_t read_some(const Buffers& buffers, Failure&... failure);

  template <class Handler>
  friend void async_teardown(boost::beast::role_type role, OutboxSocket& stream,
                             Handler&& handler) {
    boost::beast::websocket::async_teardown(role, stream.socket_, std::forward<Handler>(handler));
  }

 private:
  ErrorCode send(std::string_view bytes);
  void send_when_possible();

  Socket socket_;
  std::shared_ptr<std::string> outbox_;  ///< Null unless the client is behind.
};

}  // namespace orak::net
