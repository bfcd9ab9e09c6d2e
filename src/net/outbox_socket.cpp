#include "net/outbox_socket.hpp"

namespace orak::net {

OutboxSocket::OutboxSocket(Socket socket) : socket_(std::move(socket)) {
  ErrorCode failure;
  socket_.non_blocking(true, failure);
  if (failure) close();
}

void OutboxSocket::close() {
  ErrorCode ignored;
  socket_.close(ignored);
  outbox_.reset();
}

OutboxSocket::ErrorCode OutboxSocket::send(std::string_view bytes) {
  if (!outbox_) {
    ErrorCode failure;
    bytes.remove_prefix(socket_.write_some(boost::asio::buffer(bytes), failure));
    if (failure && failure != boost::asio::error::would_block) return failure;
    if (bytes.empty()) return {};
    outbox_ = std::make_shared<std::string>();
    send_when_possible();
  }
  *outbox_ += bytes;
  if (outbox_->size() > max_waiting_bytes) return boost::asio::error::no_buffer_space;
  return {};
}

void OutboxSocket::send_when_possible() {
  socket_.async_wait(Socket::wait_write, [this, alive = std::weak_ptr(outbox_)](ErrorCode failure) {
    if (alive.expired()) return;
    if (!failure) outbox_->erase(0, socket_.write_some(boost::asio::buffer(*outbox_), failure));
    if (failure && failure != boost::asio::error::would_block) return close();
    outbox_->empty() ? outbox_.reset() : send_when_possible();
  });
}

}  // namespace orak::net
