#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), lambda_runtime::Error> {
    nightdesk_functions::runtime::lambda::serve(nightdesk_functions::catalogue::api()).await
}
