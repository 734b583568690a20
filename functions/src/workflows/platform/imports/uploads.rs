//! Files that staff have uploaded.

use nightdesk_domain::accounts::upload::{MediaType, Upload};
use nightdesk_domain::refusal::within;

use crate::prelude::*;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct UploadLink {
    upload_id: Id,
    /// PUT the file here within 15 minutes, with `media_type` as its `Content-Type`.
    url: String,
}

pub async fn create(
    call: &Call,
    scope: Option<Scope>,
    media_type: MediaType,
    bytes: u64,
    is_document: bool,
) -> Result<UploadLink> {
    if bytes == 0 {
        return Err(Refusal::invalid("bytes", phrase!("the file is empty", "文件是空的")).into());
    }
    within("bytes", bytes, 1..=media_type.max_bytes())?;
    let scope = &scope;
    let upload = call
        .command(|tx| async move {
            let upload =
                Upload { upload_id: tx.new_id(), scope: scope.clone(), media_type, bytes, is_document };
            tx.put(&upload)?;
            Ok(upload)
        })
        .await?;
    let url = call.app.files()?.upload_url(&upload.file_key(), upload.media_type.name(), upload.bytes).await;
    Ok(UploadLink { upload_id: upload.upload_id, url: url.map_err(unavailable)? })
}

/// An upload of the caller's, once its file has arrived.
pub async fn arrived(tx: &Tx, call: &Call, upload_id: &Id, is_sheet: bool) -> Result<Upload> {
    let upload = tx.peek_required(items::upload(upload_id)).await?;
    call.authorize(upload.scope.as_ref(), "upload")?;
    let refuse = |cause| Err(Reason::BadFile.saying(cause).into());
    if upload.is_document || is_sheet != upload.media_type.is_sheet() {
        let kind = upload.media_type.name();
        return refuse(phrase!(
            "Upload {upload_id} is {kind}, which is not what is needed here.",
            "该文件的类型不适用于此处。"
        ));
    }
    if call.app.files()?.read(&upload.file_key(), 0, 1).await.map_err(unavailable)?.is_none() {
        return refuse(phrase!("The file of upload {upload_id} has not arrived.", "文件尚未上传完成。"));
    }
    Ok(upload)
}

pub async fn check_images(tx: &Tx, call: &Call, upload_ids: &[Id]) -> Result<()> {
    upload_ids.iter().for_each(|upload_id| tx.prefetch(items::upload(upload_id)));
    for upload_id in upload_ids {
        arrived(tx, call, upload_id, false).await?;
    }
    Ok(())
}

/// Those that were there `before` may be a colleague's uploads, which the caller could not attach afresh.
pub async fn check_new_images(tx: &Tx, call: &Call, before: &[Id], after: &[Id]) -> Result<()> {
    check_images(
        tx,
        call,
        &Vec::from_iter(after.iter().filter(|upload_id| !before.contains(upload_id)).cloned()),
    )
    .await
}

pub async fn first_image_url(app: &App, upload_ids: &[Id]) -> Result<Option<String>> {
    Ok(image_urls(app, upload_ids.get(..1).unwrap_or_default()).await?.pop())
}

/// Links that work for 15 minutes.
pub async fn image_urls(app: &App, upload_ids: &[Id]) -> Result<Vec<String>> {
    let mut urls = Vec::new();
    for upload_id in upload_ids {
        urls.push(app.files()?.download_url(&Upload::image_key(upload_id)).await.map_err(unavailable)?);
    }
    Ok(urls)
}
